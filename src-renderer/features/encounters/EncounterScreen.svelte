<script lang="ts">
  import { sessionName } from '#shared/sessions.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Forecast from '../forecast/Forecast.svelte';
  import ShowButton from '../player-screen/ShowButton.svelte';
  import Builder from './builder/Builder.svelte';
  import EncounterSupport from './EncounterSupport.svelte';
  import RunButton from './RunButton.svelte';
  import Tracker from './tracker/Tracker.svelte';

  const { id, tab }: { id: number; tab?: string } = $props();

  const query = live('encounters/summary', () => ({ id }));
  const options = live('encounters/options');
  const running = $derived(query.value?.state === 'running');
  const current = $derived(tab ?? (running ? 'fight' : 'build'));
  const session = $derived(options.value?.sessions.find(({ id }) => id === query.value?.sessionId));
  const mission = $derived(options.value?.missions.find(({ id }) => id === query.value?.missionId));
  const views = $derived([
    { id: 'build', label: 'Set-up' },
    { id: 'forecast', label: 'Forecast' },
    { id: 'fight', label: 'Fight' },
    ...(options.value?.callsSupport ? [{ id: 'support', label: 'Support' }] : []),
  ]);
  let othersPlay = $state(true);

  async function duplicate(): Promise<void> {
    const copy = await run('encounters/duplicate', { id });
    if (copy) go(`#/encounters/${copy.id}/build`);
  }

  async function remove(): Promise<void> {
    if ((await run('encounters/delete', { id })) === null) go('#/encounters');
  }
</script>

<Loaded {query}>
  {#snippet children(encounter)}
    <Page>
      {#snippet title()}
        <TextField
          inline
          label="Name"
          value={encounter.name}
          save={saveField('encounters/edit', id, 'name')}
        />
      {/snippet}
      {#snippet subtitle()}
        <span class="row">
          {#if session}<a href="#/sessions/{session.id}">{sessionName(session)}</a>{/if}
          {#if session && mission}·{/if}
          {#if mission}<a href="#/missions/{mission.id}">{mission.name}</a>{/if}
        </span>
      {/snippet}
      {#snippet actions()}
        {#if running}
          <ShowButton shown={{ kind: 'fight', id }} />
        {:else}
          <label><input type="checkbox" bind:checked={othersPlay} />Other sides play themselves</label>
        {/if}
        <Menu
          label="More for this encounter"
          items={[
            { label: 'Duplicate', run: duplicate },
            running && {
              label: 'Abandon the fight, keeping nothing',
              run: () => run('fights/abandon', { id }),
            },
            { label: 'Delete', danger: true, run: remove },
          ]}
        />
        {#if !running || current !== 'fight'}<RunButton {encounter} {othersPlay} />{/if}
      {/snippet}
      {#snippet tabs()}<Tabs base="#/encounters/{id}" tabs={views} {current} />{/snippet}

      <Loaded query={options}>
        {#snippet children(options)}
          {#if current === 'forecast'}
            {#if running}<Card title="From where the fight stands"><Forecast {id} fromNow /></Card>{/if}
            <Card title={running ? 'From the start' : undefined}><Forecast {id} /></Card>
          {:else if current === 'support'}
            <EncounterSupport {encounter} />
          {:else if current !== 'fight'}
            {#if running}<p class="notice">
                A fight is under way. Changes here count from the next one.
              </p>{/if}
            <Builder {id} {options} />
          {:else if encounter.state === 'ready'}
            <Empty
              title="Not fought yet"
              text="Start the fight, and everyone enters it as their sheet stands then."
            />
          {:else}
            <Tracker {id} {options} />
          {/if}
        {/snippet}
      </Loaded>
    </Page>
  {/snippet}
</Loaded>
