<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, actions, children }: { title?: string; actions?: Snippet; children: Snippet } = $props();
</script>

<section aria-label={title}>
  {#if title ?? actions}
    <header class="row">
      {#if title}<h2>{title}</h2>{/if}
      {@render actions?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
    padding: 9px 12px 10px;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  h2 {
    flex: 1 1 auto;
    min-width: 0;
  }
</style>
