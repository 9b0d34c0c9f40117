<!-- @component Text that players do not get, with the reason, and the buttons that settle it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gist } from '#shared/wording.ts';

  interface Props {
    text: string;
    why: string;
    revealed?: boolean;
    children: Snippet;
  }
  const { text, why, revealed = false, children }: Props = $props();

  const SHORT = 300;
  let whole = $state(false);
</script>

<div class={['passage', { revealed }]} role="group" aria-label={gist(text, 60) || why}>
  <div class="grow">
    <b>{revealed ? 'Revealed to players.' : `Hidden, because ${why}.`}</b>
    <p>{whole || text.length <= SHORT ? text.replace(/\n+/g, '\n') : gist(text, SHORT)}</p>
  </div>
  {#if text.length > SHORT && !whole}<button class="small quiet" onclick={() => (whole = true)}>
      Read all
    </button>{/if}
  {@render children()}
</div>

<style>
  .passage {
    display: flex;
    gap: 8px;
    align-items: start;
    padding: 4px 8px;
    border-radius: 6px;
    background: var(--accent-wash);
  }
  .revealed {
    background: var(--hover);
  }
  .grow {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .passage > :global(:is(button, a)) {
    flex: none;
  }
  b {
    font-size: 12px;
  }
  p {
    white-space: pre-line;
  }
</style>
