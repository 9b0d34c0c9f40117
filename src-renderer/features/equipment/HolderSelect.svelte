<!-- @component Chooses a character in play, or the party. Someone out of play is offered from their own sheet. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  interface Props {
    label: string;
    value: number | undefined;
    apartFrom?: number;
  }
  let { label, value = $bindable(), apartFrom }: Props = $props();

  let including = $state<number>();
  // Whoever is chosen without being on the list was handed in, and stays on it after another is tried.
  $effect(() => {
    if (holders.value?.every(({ id }) => id !== value)) including = value;
  });

  const holders = live('equipment/holders', () => ({ including }));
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
