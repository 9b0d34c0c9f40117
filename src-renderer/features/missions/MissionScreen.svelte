<script lang="ts">
  import { sessionName } from '#shared/sessions.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Overrides from '#renderer/ui/Overrides.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import { createSession } from '../sessions/session.ts';
  import MissionSupport from '../support/MissionSupport.svelte';
  import MissionVehicles from '../vehicles/MissionVehicles.svelte';
  import MissionEncounters from '../encounters/MissionEncounters.svelte';
  import EndMission from './EndMission.svelte';
  import MissionState from './MissionState.svelte';
  import { outcomes } from './outcomes.ts';
  import Ticks from './Ticks.svelte';

  const { id, tab }: { id: number; tab?: string } = $props();

  const query = live('missions/get', () => ({ id }));

  async function remove(): Promise<void> {
    if ((await run('missions/delete', { id })) === null) go('#/missions');
  }
</script>

{#snippet lines(heading: string, texts: string[])}
  {#if texts.length > 0}
    <h3>{heading}</h3>
    <ul class="lines">
      {#each texts as text, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
{/snippet}

<Loaded {query}>
  {#snippet children(mission)}
    {const ending = $derived(tab === 'end' && mission.state !== 'ended')}
    <Page>
      {#snippet title()}
        <TextField inline label="Name" value={mission.name} save={saveField('missions/edit', id, 'name')} />
      {/snippet}
      {#snippet subtitle()}Mission <MissionState state={mission.state} outcome={mission.outcome} />{/snippet}
      {#snippet actions()}
        <Menu label="More for this mission" items={[{ label: 'Delete', danger: true, run: remove }]} />
        {#if mission.state === 'planned'}
          <button class="primary" onclick={() => run('missions/start', { id })}>Start the mission</button>
        {:else if mission.state === 'active' && !ending}
          <a class="button primary" href="#/missions/{id}/end">End the mission…</a>
        {/if}
      {/snippet}
      {#if ending}
        <EndMission {id} />
      {:else}
        {#if mission.outcome}
          <Card title="How it ended">
            {#snippet actions()}
              <Menu
                small
                text="Correct the outcome"
                label="Correct the outcome"
                items={outcomes
                  .filter((each) => each.id !== mission.outcome)
                  .map(({ id: outcome, name }) => ({
                    label: name,
                    run: () => run('missions/correctOutcome', { id, outcome }),
                  }))}
              />
            {/snippet}
            {@render lines('Its awards, as they stand', mission.awarded)}
            {@render lines('At the time', mission.report)}
          </Card>
        {/if}
        <div class="grid">
          <Card title="Briefing">
            <MarkdownEditor
              label="Briefing"
              placeholder="The objective, and what the team is told."
              value={mission.briefing}
              save={saveField('missions/edit', id, 'briefing')}
            />
          </Card>
          <div class="stack">
            <Card title="Team">
              <Ticks
                label="Team"
                options={mission.candidates.map(({ id, name, status }) => ({
                  id,
                  name: status === 'active' ? name : `${name} (${status})`,
                }))}
                bind:ticked={
                  () => mission.team,
                  (team) => run('missions/edit', { id, changes: { team } }, { quiet: true })
                }
              />
            </Card>
            <Card title="Sessions">
              {#snippet actions()}
                {#if mission.state !== 'ended'}<button
                    class="small"
                    onclick={() => createSession({ missionId: id })}
                  >
                    Plan a session
                  </button>{/if}
              {/snippet}
              <ul class="lines">
                {#each mission.sessions as session (session.id)}
                  <li>
                    <a class="grow" href="#/sessions/{session.id}">{sessionName(session)}</a>
                    <span class="muted">{dayText(session.date)}</span>
                  </li>
                {:else}
                  <li class="muted">New sessions join the mission that is under way.</li>
                {/each}
              </ul>
            </Card>
          </div>
        </div>
        <MissionEncounters missionId={id} />
        <MissionVehicles missionId={id} />
        <MissionSupport missionId={id} />
        <Backlinks kind="mission" {id} />
        <Overrides subjectId={id} />
      {/if}
    </Page>
  {/snippet}
</Loaded>
