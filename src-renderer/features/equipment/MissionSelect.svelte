<!-- @component Chooses a mission that has not ended, or none. Until one is chosen, it is the usual one. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  let { value = $bindable(), sessionId }: { value: number | null | undefined; sessionId?: number } = $props();

  const options = live('support/options', () => ({ sessionId }));
  const missions = $derived(
    options.value?.missions.filter(({ id, state }) => state !== 'ended' || id === value) ?? [],
  );

  const chosen = $derived(
    value === undefined && missions.length > 0 ? options.value?.currentMissionId : value,
  );

  /** The mission on show, whether or not the GM chose it. */
  export function missionId(): number | null | undefined {
    return chosen;
  }
</script>

{#if missions.length > 0 && chosen !== undefined}
  <label class="field grow">
    <span>Mission</span>
    <select aria-label="Mission" bind:value={() => chosen, (id) => (value = id)}>
      <option value={null}>No mission</option>
      {#each missions as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
