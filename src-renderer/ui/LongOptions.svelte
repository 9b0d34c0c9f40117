<!-- @component A `<select>`'s options. Of a long list, most are drawn only once the select is reached for. -->
<script lang="ts" generics="Value">
  import { on } from 'svelte/events';

  interface Item {
    id: Value;
    name: string;
    /** The group that it is listed under. */
    heading?: string;
    disabled?: boolean;
  }
  const { items, chosen }: { items: readonly Item[]; chosen?: Value | null } = $props();

  const LONG = 60;
  /** Enough to give the select about the width that it will have. */
  const DRAWN_AT_ONCE = 15;

  let wanted = $state(false);
  const drawn = $derived(
    wanted || items.length <= LONG
      ? items
      : items.filter(({ id }, at) => at < DRAWN_AT_ONCE || id === chosen),
  );

  function watch(option: HTMLElement): () => void {
    const select = option.closest('select') ?? option;
    wanted ||= select.matches(':focus, :hover');
    const stops = ['focus', 'pointerenter'].map((type) => on(select, type, () => (wanted = true)));
    return () => stops.forEach((stop) => stop());
  }
</script>

{#snippet options(listed: Item[])}
  {#each listed as item (item.id)}
    <option value={item.id} disabled={item.disabled} {@attach item.id === items[0]?.id && watch}>
      {item.name}
    </option>
  {/each}
{/snippet}

{#each Map.groupBy(drawn, ({ heading }) => heading) as [heading, members] (heading)}
  {#if heading}
    <optgroup label={heading}>{@render options(members)}</optgroup>
  {:else}
    {@render options(members)}
  {/if}
{/each}
