<!-- @component Tabs are links (`base/id`), so that back and forward work. Children go at the right-hand end. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    base: string;
    tabs: readonly { id: string; label: string }[];
    current: string;
    children?: Snippet;
  }
  const { base, tabs, current, children }: Props = $props();
</script>

<div class="row tabs">
  <nav aria-label="Tabs">
    {#each tabs as { id, label } (id)}
      <a href="{base}/{id}" aria-current={id === current ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  {@render children?.()}
</div>

<style>
  .tabs {
    margin-bottom: 3px;
    border-bottom: 1px solid var(--line);
  }
  nav {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    column-gap: 20px;
  }
  a {
    margin-bottom: -1px;
    padding: 6px 0;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    text-decoration: none;
  }
  a[aria-current] {
    border-color: var(--accent);
    color: var(--ink);
    font-weight: 600;
  }
</style>
