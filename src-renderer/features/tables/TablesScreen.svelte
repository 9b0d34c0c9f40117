<script lang="ts">
  import TableList from './TableList.svelte';
  import TableScreen from './TableScreen.svelte';

  /** A table's id is a word, so it arrives as the tab. */
  const { tab }: { tab?: string } = $props();
</script>

{#if tab}
  {#key tab}<TableScreen id={tab} />{/key}
{:else}
  <TableList />
{/if}
