<!-- @component The GM's side of the player screen: its window, and what it shows now. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { openPlayerWindow } from '#renderer/host/index.ts';
  import Page from '#renderer/ui/Page.svelte';
  import { addPicture, choosePicture } from '#renderer/ui/pictures.ts';
  import { clearPlayerScreen, showToPlayers } from './show.ts';
  import Showing from './Showing.svelte';

  const query = live('playerScreen/view');

  async function showPicture(): Promise<void> {
    const file = await choosePicture();
    const hash = file && (await addPicture(file));
    if (hash) await showToPlayers({ kind: 'picture', hash });
  }
</script>

<Page title="Player screen" subtitle="Drag its window to the television, and press F to fill it.">
  {#snippet actions()}
    <button onclick={showPicture}>Show a picture…</button>
    <button disabled={!query.value} onclick={clearPlayerScreen}>Clear</button>
    <button class="primary" onclick={openPlayerWindow}>Open the window</button>
  {/snippet}
  <section aria-label="What the players see"><Showing showing={query.value ?? null} /></section>
  <p class="muted">
    “Show to players” sends a handout, a map or any other note, a portrait, a scene’s read-aloud text, a
    clock, a roll or a fight. Secrets, unshared pins and enemy numbers never reach it.
  </p>
</Page>

<style>
  section {
    height: 72vh;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
</style>
