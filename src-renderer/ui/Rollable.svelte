<!-- @component A number that has a pool behind it. Clicking it loads the dice tray. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pool, PoolSource } from '#shared/dice/pool.ts';
  import { tray } from './tray.svelte.ts';

  interface Props {
    pool: Pool | null | undefined;
    /** Who rolls it. */
    characterId?: number | null;
    /** The vehicle whose sheet it is on. Left out, it is on the roller's own. */
    vehicleId?: number;
    /** Left out, it is the one chosen for the campaign's chances. */
    difficulty?: number | null;
    children: Snippet;
  }
  const { pool, characterId, vehicleId, difficulty, children }: Props = $props();

  const source = $derived.by((): PoolSource | undefined => {
    if (vehicleId) return { kind: 'vehicle', id: vehicleId };
    return characterId ? { kind: 'character', id: characterId } : undefined;
  });
</script>

{#if pool}
  <button
    type="button"
    title="Roll {pool.label}"
    onclick={() => tray.load({ pool: { ...pool, source }, characterId, difficulty })}
  >
    {@render children()}
  </button>
{:else}
  {@render children()}
{/if}

<style>
  button {
    min-height: 0;
    margin: 0 -4px;
    padding: 0 4px;
    border: 0;
    border-radius: 4px;
    background: none;
    font-weight: inherit;
  }
  /* Words for a screen reader that cost nothing to lay out, in a table with hundreds of these. */
  button::before {
    display: contents;
    content: '' / attr(title) ' ';
  }
  button:hover {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
