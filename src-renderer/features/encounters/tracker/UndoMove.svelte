<!-- @component The last thing that was done in a fight, with the button that undoes it. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { travel } from '#renderer/api/run.svelte.ts';

  const { id }: { id: number } = $props();

  const last = live('fights/lastStep', () => ({ id }));
  const labelId = $props.id();
</script>

<div class="last">
  <button
    class="small"
    aria-describedby={labelId}
    disabled={!last.value}
    onclick={() => last.value && travel('undo', last.value.id)}
  >
    Undo
  </button>
  <small id={labelId} class="muted ellipsis" title={last.value?.label}>{last.value?.label}</small>
</div>

<style>
  .last {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
</style>
