<!-- @component A session's date and mission, edited in place. -->
<script lang="ts">
  import { ArrowUpRight } from 'lucide';
  import type { InputOf } from '#main/api/table.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import { stateNames, type ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const missions = live('missions/list');
  const mission = $derived(missions.value?.find(({ id }) => id === session.missionId));

  /** Counts the changes that were not made, so that the mission goes back to what is stored. */
  let declined = $state(0);

  async function save(changes: InputOf<'sessions/edit'>['changes']): Promise<void> {
    if ((await run('sessions/edit', { id: session.id, changes })) === undefined) declined++;
  }
</script>

<div class="row">
  <InPlace
    class="inline"
    type="date"
    max="9999-12-31"
    aria-label="Date"
    value={session.date}
    required
    min="1000-01-01"
    save={(date) => ['sessions/edit', { id: session.id, changes: { date } }]}
  />
  {#key declined}{#if missions.value?.length}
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
