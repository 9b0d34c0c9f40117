<!-- @component A roll on a table, with all that it led to. A result with one follow-up carries on along its line. -->
<script lang="ts">
  import { signed } from '#shared/dice/code.ts';
  import type { Draw } from '#shared/tables.ts';
  import MarkdownText from '#renderer/ui/markdown/MarkdownText.svelte';
  import DrawTree from './DrawTree.svelte';

  const { draw }: { draw: Draw } = $props();

  /** Parsing costs a query, which the many results of plain words can do without. */
  const MARKUP = /[[*_%{]/;

  const working = $derived(
    draw.modifier ? `: ${(draw.total ?? 0) - draw.modifier} ${signed(draw.modifier)}` : '',
  );
</script>

{#if draw.total !== null}
  <a class="pill" href="#/tables/{draw.tableId}" title="{draw.name}{working}">{draw.total}</a>
{/if}
{#each draw.results as { rowId, text, draws }, index (rowId)}
  {#if index > 0}<span class="muted">and</span>{/if}
  {#if MARKUP.test(text)}<MarkdownText inline {text} />{:else}<span>{text}</span>{/if}
  {#if draws.length === 1 && draws[0]}
    <span class="muted">→</span> <DrawTree draw={draws[0]} />
  {:else if draws.length > 1}
    <ul>
      {#each draws as next, place (place)}<li><DrawTree draw={next} /></li>{/each}
    </ul>
  {/if}
{:else}
  <span class="bad">{draw.note}</span>
{/each}

<style>
  a {
    text-decoration: none;
  }
  ul {
    margin: 2px 0 0 10px;
    padding-left: 12px;
    border-left: 1px solid var(--line);
    list-style: none;
  }
</style>
