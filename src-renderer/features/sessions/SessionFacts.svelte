<!-- @component A session's date and mission, edited in place. -->
<script lang="ts">
  import { ArrowUpRight } from 'lucide';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import { stateNames, type ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const missions = live('missions/list');
  const mission = $derived(missions.value?.find(({ id }) => id === session.missionId));

  // Saved on leaving the field: a date half typed would renumber the sessions on the way.
  function saveDate({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (!input.value) input.value = session.date;
    if (input.value !== session.date)
      void run('sessions/edit', { id: session.id, changes: { date: input.value } });
  }

  function saveMission(missionId: number | null): void {
    void run('sessions/edit', { id: session.id, changes: { missionId } });
  }
</script>

<div class="row">
  <input
    class="inline"
    type="date"
    max="9999-12-31"
    aria-label="Date"
    value={session.date}
    onblur={saveDate}
    onkeydown={(event) => event.key === 'Enter' && saveDate(event)}
  />
  {#if missions.value?.length}
    <select class="inline" aria-label="Mission" bind:value={() => mission?.id ?? null, saveMission}>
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
  {#if session.state === 'open'}<span class="pill accent">{stateNames.open}</span>{/if}
</div>
