<!-- @component A list of any length that draws only the rows near the screen. It scrolls with the page. -->
<script lang="ts" generics="Item extends { id: string | number }">
  import type { Snippet } from 'svelte';
  import { Virtualizer } from 'virtua/svelte';

  interface Props {
    items: Item[];
    /** Roughly how tall a row is, in pixels. A guess saves the frames that working it out would take. */
    rowHeight?: number;
    children: Snippet<[Item]>;
  }
  const { items, rowHeight = 40, children: row }: Props = $props();

  let list = $state<HTMLElement>();
  const page = $derived(list?.closest<HTMLElement>('main, dialog .body'));
  const top = $derived(
    list && page ? list.getBoundingClientRect().top - page.getBoundingClientRect().top + page.scrollTop : 0,
  );
</script>

<div bind:this={list} class="list">
  {#if page}
    <Virtualizer
      as="ul"
      item="li"
      data={items}
      getKey={(item) => item.id}
      scrollRef={page}
      startMargin={top}
      itemSize={rowHeight}
      bufferSize={120}
    >
      {#snippet children(item, index)}
        <div class={['list-line', { first: index === 0 }]}>{@render row(item)}</div>
      {/snippet}
    </Virtualizer>
  {/if}
  {#if items.length === 0}<p class="muted">Nothing matches.</p>{/if}
</div>

<style>
  .list > :global(ul) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .list-line {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 33px;
    padding: 4px 0;
  }
  .list-line:not(.first) {
    border-top: 1px solid var(--line);
  }
</style>
