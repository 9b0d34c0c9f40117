<!-- @component Chooses a mission that has not ended, or none. Until one is chosen, it is the usual one. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  let { value = $bindable(), sessionId }: { value: number | null | undefined; sessionId?: number } = $props();

  const options = live('support/options', () => ({ sessionId }));
  const missions = $derived(
    options.value?.missions.filter(({ id, state }) => state !== 'ended' || id === value) ?? [],
  );

  $effect(() => {
    if (value === undefined && options.value && missions.length > 0) value = options.value.currentMissionId;
  });
</script>

{#if missions.length > 0 && value !== undefined}
  <label class="field grow">
    <span>Mission</span>
    <select aria-label="Mission" bind:value>
      <option value={null}>No mission</option>
      {#each missions as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
