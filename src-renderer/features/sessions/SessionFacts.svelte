<!-- @component A session's date and mission, edited in place. -->
<script lang="ts">
  import { ArrowUpRight } from 'lucide';
  import type { InputOf } from '#main/api/table.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import { stateNames, type ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const missions = live('missions/list');
  const mission = $derived(missions.value?.find(({ id }) => id === session.missionId));

  /** Counts the changes that were not made, so that the fields go back to what is stored. */
  let declined = $state(0);

  async function save(changes: InputOf<'sessions/edit'>['changes']): Promise<void> {
    if ((await run('sessions/edit', { id: session.id, changes })) === undefined) declined++;
  }

  // Saved on leaving the field: a date half typed would renumber the sessions on the way.
  function saveDate({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (!input.value) input.value = session.date;
    if (input.value !== session.date) void save({ date: input.value });
  }
</script>

<div class="row">
  {#key declined}
    <input
      class="inline"
      type="date"
      max="9999-12-31"
      aria-label="Date"
      value={session.date}
      onblur={saveDate}
      onkeydown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
    />
    {#if missions.value?.length}
      <select
        class="inline"
        aria-label="Mission"
        bind:value={() => mission?.id ?? null, (missionId) => save({ missionId })}
      >
        <option value={null}>No mission</option>
        <LongOptions items={missions.value} chosen={mission?.id} />
      </select>
      {#if mission}
        <a
          class="button quiet small"
          href="#/missions/{mission.id}"
          aria-label="Open the mission"
          title="Open the mission"
        >
          <Icon of={ArrowUpRight} />
        </a>
      {/if}
    {/if}
  {/key}
  {#if session.state === 'open'}<span class="pill accent">{stateNames.open}</span>{/if}
</div>
