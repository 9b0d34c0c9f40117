<!-- @component A record that was found, with the words that led to it. -->
<script lang="ts">
  import type { Hit } from '#main/campaign/search/find.ts';

  const { hit }: { hit: Hit } = $props();
</script>

<span class="top"><b class="ellipsis">{hit.name}</b><small class="muted">{hit.noun}</small></span>
<small class="muted ellipsis text">
  {hit.excerpt.before}{#if hit.excerpt.match}<mark>{hit.excerpt.match}</mark>{/if}{hit.excerpt.after}
</small>

<style>
  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 8px;
  }
  .text {
    display: block;
  }
  mark {
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
