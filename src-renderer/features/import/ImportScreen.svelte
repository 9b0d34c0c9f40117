<script lang="ts">
  import { brought } from './brought.svelte.ts';
  import Preview from './Preview.svelte';
  import Sources from './Sources.svelte';

  let pasted = $state('');
</script>

{#if brought.files.length === 0}
  <Sources bind:pasted />
{:else}
  {#key brought.files}<Preview files={brought.files} onimported={() => (pasted = '')} />{/key}
{/if}
