<!-- @component Sends one thing to the player screen, or takes it off again. With `icon` it has no text. -->
<script lang="ts">
  import { Monitor } from 'lucide';
  import type { Shown } from '#shared/player-screen.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import { clearPlayerScreen, showToPlayers } from './show.ts';

  const { shown, icon = false }: { shown: Shown; icon?: boolean } = $props();

  const now = live('playerScreen/shown');
  const showing = $derived(
    Object.entries(shown).every(([key, value]) => now.value && Reflect.get(now.value, key) === value),
  );
  const label = $derived(showing ? 'Stop showing' : 'Show to players');
</script>

<button
  type="button"
  class={{ small: icon, quiet: icon, showing }}
  aria-label={label}
  title={icon ? label : undefined}
  onclick={() => (showing ? clearPlayerScreen() : showToPlayers(shown))}
>
  <Icon of={Monitor} />{#if !icon}{label}{/if}
</button>

<style>
  .showing :global(svg) {
    color: var(--accent);
    fill: currentColor;
  }
</style>
