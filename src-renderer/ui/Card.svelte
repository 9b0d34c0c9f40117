<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, actions, children }: { title?: string; actions?: Snippet; children: Snippet } = $props();

  /** A card that is too narrow for its content scrolls, and the keyboard must be able to scroll it too. */
  function focusableWhileScrolling(card: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (card.scrollWidth > card.clientWidth) card.tabIndex = 0;
      else card.removeAttribute('tabindex');
    });
    observer.observe(card);
    return () => observer.disconnect();
  }
</script>

<section aria-label={title} {@attach focusableWhileScrolling}>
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
