<script lang="ts">
  import { ChevronLeft, ChevronRight } from 'lucide';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import SessionAwards from '../awards/SessionAwards.svelte';
  import SessionPack from '../print/SessionPack.svelte';
  import Retcons from '../retcons/Retcons.svelte';
  import Prepare from '../scenes/Prepare.svelte';
  import SessionSupport from '../support/SessionSupport.svelte';
  import { openPlayerWindow } from '#renderer/host/index.ts';
  import Log from './Log.svelte';
  import Recap from './Recap.svelte';
  import { startSession } from './session.ts';
  import SessionAside from './SessionAside.svelte';
  import SessionFacts from './SessionFacts.svelte';

  const { id, tab }: { id: number; tab?: string } = $props();

  const query = live('sessions/get', () => ({ id }));
  const isPlanned = $derived(query.value?.state === 'planned');
  const views = $derived([
    { id: 'prepare', label: isPlanned ? 'Prepare' : 'Scenes', view: Prepare },
    { id: 'log', label: 'Log', view: Log },
    { id: 'support', label: 'Support', view: SessionSupport },
    { id: 'awards', label: 'Awards', view: SessionAwards },
    { id: 'recap', label: 'Recap', view: Recap },
    { id: 'retcon', label: 'Retcon', view: Retcons },
  ] as const);
  const usual = $derived(
    isPlanned || (query.value?.state === 'open' && query.value.hasScenes) ? 'prepare' : 'log',
  );
  const shown = $derived(views.find((view) => view.id === (tab ?? usual)) ?? views[0]);

  // Before and after play, the scenes and the side panel need the room more than the dice do.
  const isAtRest = $derived(query.value !== undefined && query.value.state !== 'open');
  $effect(() => (isAtRest ? tray.makeRoom() : undefined));

  async function end(): Promise<void> {
    if (await run('sessions/end', { id })) go(`#/sessions/${id}/awards`);
  }

  async function remove(): Promise<void> {
    if ((await run('sessions/delete', { id })) === null) go('#/sessions');
  }
</script>

<Loaded {query}>
  {#snippet children(session)}
    <div class="session">
      <Page>
        {#snippet title()}
          Session {session.number} ·
          <TextField
            inline
            label="Title"
            placeholder="Add a title"
            value={session.title}
            save={saveField('sessions/edit', id, 'title')}
          />
        {/snippet}
        {#snippet subtitle()}<SessionFacts {session} />{/snippet}
        {#snippet actions()}
          <Menu
            label="More for this session"
            items={[
              { label: 'Preview the GM’s pack', run: () => go(`#/print/gm-pack?ids=${id}`) },
              { label: 'Preview the players’ pack', run: () => go(`#/print/players-pack?ids=${id}`) },
              { label: 'Wrap up in a grid', run: () => go(`#/wrap-up?session=${id}`) },
              session.state === 'played' &&
                session.current && { label: 'Reopen', run: () => run('sessions/start', { id }) },
              { label: 'Delete', danger: true, run: remove },
            ]}
          />
          {#if session.state !== 'played'}<button onclick={openPlayerWindow}>Player screen</button>{/if}
          {#if session.state !== 'played'}<SessionPack sessionId={id} />{/if}
          {#if session.state === 'planned'}
            <button class="primary" onclick={() => startSession(id)}>Start session</button>
          {:else if session.state === 'open'}
            <button class="primary" onclick={end}>End session</button>
          {/if}
        {/snippet}
        {#snippet tabs()}
          <Tabs base="#/sessions/{id}" tabs={views} current={shown.id}>
            <span class="row">
              {#if session.previousId}
                <a class="button small quiet" href="#/sessions/{session.previousId}/{shown.id}">
                  <Icon of={ChevronLeft} /> Session {session.number - 1}
                </a>
              {/if}
              {#if session.nextId}
                <a class="button small quiet" href="#/sessions/{session.nextId}/{shown.id}">
                  Session {session.number + 1}
                  <Icon of={ChevronRight} />
                </a>
              {/if}
            </span>
          </Tabs>
        {/snippet}
        <shown.view {session} />
      </Page>
      <SessionAside {session} />
    </div>
  {/snippet}
</Loaded>

<style>
  .session {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(200px, 24%, 280px);
    min-height: 100%;
  }
  @media (width < 1000px) {
    .session {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
