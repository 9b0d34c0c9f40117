<!-- @component The frame of every screen: a heading, its actions, optional tabs, and the content. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string | Snippet;
    subtitle?: string | Snippet;
    /** Left of the heading: a portrait. */
    lead?: Snippet;
    actions?: Snippet;
    tabs?: Snippet;
    children: Snippet;
  }
  const { title, subtitle, lead, actions, tabs, children }: Props = $props();
</script>

{#snippet show(part: string | Snippet)}
  {#if typeof part === 'string'}{part}{:else}{@render part()}{/if}
{/snippet}

<div class="stack page">
  <header class="row">
    {@render lead?.()}
    <div class="heading">
      <h1>{@render show(title)}</h1>
      {#if subtitle}<div class="muted">{@render show(subtitle)}</div>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render tabs?.()}
  {@render children()}
</div>

<style>
  .page {
    min-height: 100%;
    padding: 16px 22px 28px;
  }
  header {
    gap: 8px 12px;
    margin-bottom: 2px;
  }
  .heading {
    flex: 1 1 220px;
    min-width: 0;
  }
</style>
