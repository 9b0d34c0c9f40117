<!-- @component Picks a character to put aboard. With no `value` it goes back to `none` after each pick. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  interface Props {
    label: string;
    none: string;
    value?: { id: number; name: string } | null;
    onpick: (characterId: number | null) => Promise<unknown>;
  }
  const { label, none, value, onpick }: Props = $props();

  const riders = live('vehicles/riders');
  const others = $derived(
    (riders.value ?? [])
      .filter(({ id }) => id !== value?.id)
      .map(({ id, name, kind, groupName }) => ({
        id,
        name,
        heading: kind === 'pc' ? 'Player characters' : groupName || 'NPCs',
      })),
  );

  async function pick(select: HTMLSelectElement): Promise<void> {
    const picked = select.value;
    // It shows what is stored until the change has gone through.
    select.value = value ? 'current' : '';
    await onpick(Number(picked) || null);
  }
</script>

<select
  aria-label={label}
  value={value ? 'current' : ''}
  onchange={({ currentTarget }) => pick(currentTarget)}
>
  <option value="">{none}</option>
  {#if value}<option value="current">{value.name}</option>{/if}
  <LongOptions items={others} />
</select>

<style>
  select {
    width: 160px;
  }
</style>
