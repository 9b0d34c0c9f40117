<!-- @component Chooses a character in play, or the party. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  interface Props {
    label: string;
    value: number | undefined;
    apartFrom?: number;
  }
  let { label, value = $bindable(), apartFrom }: Props = $props();

  const holders = live('equipment/holders');
  const offered = $derived(holders.value?.filter(({ id }) => id !== apartFrom) ?? []);
  const npcs = $derived(offered.filter(({ kind }) => kind === 'npc'));
</script>

{#snippet options(listed: typeof offered)}
  {#each listed as { id, name } (id)}<option value={id}>{name}</option>{/each}
{/snippet}

<label class="field grow">
  <span>{label}</span>
  <select required aria-label={label} bind:value>
    {@render options(offered.filter(({ kind }) => kind !== 'npc'))}
    {#if npcs.length > 0}<optgroup label="NPCs">{@render options(npcs)}</optgroup>{/if}
  </select>
</label>
