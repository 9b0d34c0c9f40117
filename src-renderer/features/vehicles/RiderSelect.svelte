<!-- @component Picks a character to put aboard. With no `value` it goes back to `none` after each pick. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  interface Props {
    label: string;
    none: string;
    value?: { id: number; name: string } | null;
    onpick: (characterId: number | null) => Promise<unknown>;
  }
  const { label, none, value, onpick }: Props = $props();

  const riders = live('vehicles/riders');
  /** A longer list is drawn only once it is reached for. */
  const DRAWN_AT_ONCE = 100;
  let wanted = $state(false);
  const others = $derived(
    (riders.value ?? []).filter(({ id }) => id !== value?.id).slice(0, wanted ? undefined : DRAWN_AT_ONCE),
  );
  const groups = $derived(
    Map.groupBy(others, ({ kind, groupName }) => (kind === 'pc' ? 'Player characters' : groupName || 'NPCs')),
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
  onfocus={() => (wanted = true)}
  onpointerenter={() => (wanted = true)}
  onchange={({ currentTarget }) => pick(currentTarget)}
>
  <option value="">{none}</option>
  {#if value}<option value="current">{value.name}</option>{/if}
  {#each groups as [group, members] (group)}
    <optgroup label={group}>
      {#each members as { id, name } (id)}<option value={String(id)}>{name}</option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    width: 160px;
  }
</style>
