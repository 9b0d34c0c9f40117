<!-- @component Finds an item in the catalog. The first match is chosen as the GM types. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { matches } from '#shared/matches.ts';
  import { dotted } from '#shared/wording.ts';

  let { itemId = $bindable() }: { itemId: string } = $props();

  const MOST_SHOWN = 200;
  const catalog = live('catalog/list');
  const item = $derived(catalog.value?.find(({ id }) => id === itemId));
  let typed = $state<string>();
  /** The name of the item that it opened with, until the GM types. */
  let opening = $state('');
  const search = $derived(typed ?? opening);
  const shown = $derived.by(() => {
    const offered = catalog.value?.filter(({ withdrawn }) => !withdrawn) ?? [];
    const named = offered.filter(({ name }) => matches(search, name));
    return (
      named.length > 0 ? named : offered.filter(({ name, category }) => matches(search, name, category))
    ).slice(0, MOST_SHOWN);
  });

  // Typing can begin before the catalog has arrived.
  $effect(() => {
    if (typed && !itemId) itemId = shown[0]?.id ?? '';
    else if (!opening || !itemId) opening = item?.name ?? '';
  });

  function choose(id: string | undefined): void {
    typed = search;
    itemId = id ?? itemId;
  }

  function find(text: string): void {
    typed = text;
    itemId = shown[0]?.id ?? '';
  }
</script>

<div class="picker">
  <label class="field">
    <span>Item</span>
    <input type="search" placeholder="Search the catalog" bind:value={() => search, find} />
  </label>
  <select size="5" required aria-label="Matches" bind:value={() => itemId, choose}>
    {#each shown as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <small class="muted ellipsis">
    {#if item}{dotted([item.category, item.numbers, item.summary])}
    {:else if shown.length === 0}Nothing matches. Add an item of your own under Equipment.{/if}
  </small>
</div>

<style>
  .picker {
    display: grid;
    grid-template: auto auto 18px / minmax(0, 1fr);
    gap: 4px;
  }
</style>
