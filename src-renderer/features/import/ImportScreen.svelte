<script lang="ts">
  import { brought } from './brought.svelte.ts';
  import Preview from './Preview.svelte';
  import Sources from './Sources.svelte';

  let pasted = $state('');
</script>

{#if brought.waiting}
  {#key brought.waiting}<Preview {...brought.waiting} onimported={() => (pasted = '')} />{/key}
{:else}
  <Sources bind:pasted />
{/if}
