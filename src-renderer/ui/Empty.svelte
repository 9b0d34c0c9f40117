<!-- @component What an empty list says: what belongs here, and (as children) the buttons that add it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, text, children }: { title: string; text?: string; children?: Snippet } = $props();
</script>

<div class="stack">
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .stack {
    align-items: center;
    padding: 36px 20px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    text-align: center;
  }
  p {
    max-width: 56ch;
  }
  .row {
    justify-content: center;
  }
</style>
