<!-- @component The whole of the players' window. It never shows an error, whose words are meant for the GM. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Showing from './Showing.svelte';

  const query = live('playerScreen/view');

  function toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }
</script>

<svelte:window
  onkeydown={({ key }) => key.toLowerCase() === 'f' && toggleFullScreen()}
  ondblclick={toggleFullScreen}
/>

<main {@attach (main) => main.querySelector<HTMLElement>('[tabindex]')?.focus()}>
  <Showing showing={query.value ?? null} />
</main>

<style>
  main {
    height: 100vh;
  }
  /* A ring round the whole television would say nothing. */
  main :global(.showing) {
    outline: none;
  }
</style>
