<!-- @component The start of a list that is seldom long, with a button for the rest. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  const { items, most, children }: { items: readonly Item[]; most: number; children: Snippet<[Item]> } =
    $props();

  let isWhole = $state(false);
  const shown = $derived(isWhole ? items : items.slice(0, most));
</script>

{#each shown as item, at (at)}{@render children(item)}{/each}
{#if shown.length < items.length}
  <div>
    <button type="button" class="small" onclick={() => (isWhole = true)}>
      Show {items.length - most} more
    </button>
  </div>
{/if}
