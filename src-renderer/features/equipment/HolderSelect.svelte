<!-- @component Chooses a character in play, or the party. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    apartFrom?: number;
  }
  let { label, value = $bindable(), apartFrom }: Props = $props();

  const holders = live('equipment/holders');
  const offered = $derived(
    (holders.value ?? [])
      .filter(({ id }) => id !== apartFrom)
      .map(({ id, name, kind }) => ({ id, name, heading: kind === 'npc' ? 'NPCs' : '' }))
      .sort((a, b) => a.heading.length - b.heading.length),
  );
</script>

<label class="field grow">
  <span>{label}</span>
  <select required aria-label={label} bind:value>
    <LongOptions items={offered} chosen={value} />
  </select>
</label>
