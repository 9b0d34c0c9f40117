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
    flex: 1 1 auto;
    min-width: min(220px, 100%);
  }
  /* The actions make way for the title, but not for this. */
  .muted {
    contain: inline-size;
  }
  .muted :global(a:not(.button)) {
    display: inline-block;
    max-width: min(22em, 100%);
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
</style>
