<!-- @component A number that has a pool behind it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pool } from '#shared/dice/pool.ts';

  interface Props {
    pool: Pool | null | undefined;
    /** Who rolls it. */
    characterId?: number | null;
    children: Snippet;
  }
  const { pool, characterId, children }: Props = $props();
</script>

<span data-character={characterId} title={pool?.modifiers.map(({ label }) => label).join(', ')}>
  {@render children()}
</span>
