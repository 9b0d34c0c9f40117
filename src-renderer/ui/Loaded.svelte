<!-- @component Shows its children once a live query has answered, or why it could not. -->
<script lang="ts" generics="Result">
  import type { Snippet } from 'svelte';
  import type { Live } from '../api/live.svelte.ts';

  const { query, children }: { query: Live<Result>; children: Snippet<[Result]> } = $props();
</script>

{#if query.value !== undefined}
  {@render children(query.value)}
{:else if query.error}
  <p class="notice bad" role="alert">{query.error}</p>
{/if}

<style>
  :global(main) > p {
    margin: 22px;
  }
</style>
