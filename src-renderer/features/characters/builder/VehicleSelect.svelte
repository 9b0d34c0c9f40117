<!-- @component The design of the vehicle that comes with a template's kit. -->
<script lang="ts">
  import type { VehicleChoice } from '#main/campaign/characters/kit-vehicle.ts';
  import Ours from '#renderer/ui/Ours.svelte';

  const { choice, onchange }: { choice: VehicleChoice; onchange: (modelId: string) => unknown } = $props();
</script>

<label class="field">
  <span>{choice.label} <Ours why={choice.inferred} /></span>
  <select
    aria-label={choice.label}
    value={choice.modelId}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each Map.groupBy(choice.designs, ({ group }) => group) as [group, designs] (group)}
      <optgroup label={group}>
        {#each designs as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
</label>

<style>
  select {
    max-width: 12em;
  }
</style>
