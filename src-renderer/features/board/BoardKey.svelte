<script lang="ts">
  import { keyOf, type Board } from '#shared/board.ts';
  import TokenShape from './TokenShape.svelte';

  const { board }: { board: Board } = $props();
</script>

<div class="legend">
  {#each keyOf(board) as entry (entry.name)}
    <span>
      <svg viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
        {#if 'ground' in entry}
          <g class={['place', { shaded: entry.shaded }]} style:--ground="var(--{entry.ground})">
            <rect x="-0.5" y="-0.5" width="1" height="1" />
          </g>
        {:else if 'line' in entry}
          <line class={entry.line} x1="-0.4" x2="0.4" />
        {:else}
          <TokenShape {...entry.token} label={entry.label} />
        {/if}
      </svg>
      {entry.name}
    </span>
  {/each}
</div>
