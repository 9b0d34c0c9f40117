<script lang="ts">
  import type { Setup } from '#shared/content/encounters.ts';
  import { sideSchema } from '#shared/fight.ts';
  import { sessionName } from '#shared/sessions.ts';
  import { saveField, type Edit } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { apply, run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import Overrides from '#renderer/ui/Overrides.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import PlanBoard from '../../board/PlanBoard.svelte';
  import Backlinks from '../../search/Backlinks.svelte';
  import type { Options } from '../encounter.ts';
  import Fields from '../Fields.svelte';
  import Forecast from '../../forecast/Forecast.svelte';
  import SideCard from './SideCard.svelte';

  const { id, options }: { id: number; options: Options } = $props();

  const query = live('encounters/get', () => ({ id }));
  /** Runs ahead of the file, so that a second change made at once builds on the first. */
  let setup = $derived(query.value?.setup);

  function save(changed: Setup): Edit {
    async function runAhead(isSaved: Promise<boolean>): Promise<void> {
      setup = changed;
      if (!(await isSaved)) setup = query.value?.setup;
    }
    return ['encounters/edit', { id, changes: { setup: changed } }, runAhead];
  }

  function addSide(now: Setup): void {
    const { sides } = now;
    const team = Math.max(...sides.map((side) => side.team)) + 1;
    const added = sideSchema.parse({ name: `Side ${sides.length + 1}`, team });
    void apply(save({ ...now, sides: [...sides, added] }));
  }
</script>

<Loaded {query}>
  {#snippet children(encounter)}
    {const now = $derived(setup ?? encounter.setup)}
    {#if encounter.problem}<p class="notice" role="status">{encounter.problem}</p>{/if}
    {#if !encounter.problem}
      <Card title="Forecast">
        {#snippet actions()}<a class="button small" href="#/encounters/{id}/forecast">
            What if, and balance it
          </a>{/snippet}
        <Forecast {id} brief />
      </Card>
    {/if}
    {#snippet ground()}
      {#if options.encounterFields.length > 0}
        <Card title={options.scenario ? 'The scenario' : 'The ground'}>
          {#if options.scenario}<p>{options.scenario.goal}</p>{/if}
          <div class="row fields">
            <Fields
              fields={options.encounterFields}
              values={now.values}
              save={(values) => save({ ...now, values })}
            />
          </div>
        </Card>
      {/if}
    {/snippet}
    {#if options.scenario}{@render ground()}{/if}
    <PlanBoard {id} opening={encounter.opening} />
    {#each now.sides as side, index (index)}
      <SideCard
        {side}
        {index}
        setup={now}
        outlook={encounter.groups}
        {options}
        save={(changes) => save({ ...now, ...changes })}
      />
    {/each}
    <div><button onclick={() => addSide(now)}>Add a side</button></div>
    {#if !options.scenario}{@render ground()}{/if}
    <Card title="Notes, for your eyes only">
      <div class="row fields">
        <label class="field">
          <span>Mission</span>
          <select
            aria-label="Mission"
            bind:value={
              () => encounter.missionId,
              (missionId) => run('encounters/edit', { id, changes: { missionId } }, { quiet: true })
            }
          >
            <option value={null}>No mission</option>
            <LongOptions items={options.missions} chosen={encounter.missionId} />
          </select>
        </label>
        <label class="field">
          <span>Session</span>
          <select
            aria-label="Session"
            bind:value={
              () => encounter.sessionId,
              (sessionId) => run('encounters/edit', { id, changes: { sessionId } }, { quiet: true })
            }
          >
            <option value={null}>Any session</option>
            <LongOptions
              items={options.sessions.map((session) => ({ id: session.id, name: sessionName(session) }))}
              chosen={encounter.sessionId}
            />
          </select>
        </label>
      </div>
      <MarkdownEditor
        label="Notes"
        value={encounter.notes}
        save={saveField('encounters/edit', id, 'notes')}
      />
    </Card>
    {#if options.rulings.length > 0}
      <details class="muted">
        <summary>Unofficial rules</summary>
        <ul>
          {#each options.rulings as ruling (ruling)}<li>{ruling}</li>{/each}
        </ul>
      </details>
    {/if}
    <Backlinks kind="encounter" {id} />
    <Overrides subjectId={id} />
  {/snippet}
</Loaded>
