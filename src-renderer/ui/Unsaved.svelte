<!-- @component Marks typing that could not be saved, and offers the ways on. -->
<script lang="ts">
  import type { Autosave } from '../api/autosave.svelte.ts';

  const { field }: { field: Autosave } = $props();
</script>

{#if field.failure}
  {const stale = $derived(field.failure.kind === 'stale')}
  <span class="row notice bad" role="alert">
    <span class="grow">Not saved. {field.failure.error}</span>
    {#if field.failure.kind !== 'input'}
      <button type="button" class="small" onclick={() => field.flush({ overwrite: stale })}>
        {stale ? 'Keep mine' : 'Try again'}
      </button>
    {/if}
    <button type="button" class="small" onclick={() => field.discard()}>
      {stale ? 'Take theirs' : 'Discard'}
    </button>
  </span>
{/if}

<style>
  .notice {
    margin-top: 4px;
    font: 13px var(--text);
  }
</style>
