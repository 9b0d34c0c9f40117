<!-- @component The ways of getting about from any screen: Ctrl+K, back and forward, and previews of links. -->
<script lang="ts">
  import LinkPreview from '#renderer/ui/markdown/LinkPreview.svelte';
  import Palette from './Palette.svelte';
  import { palette } from './search-box.svelte.ts';

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // In text, Alt and an arrow moves by a word on a Mac.
    const isTyping =
      event.target instanceof Element && event.target.closest('input, textarea, [contenteditable]');
    if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'k') palette.isOpen = !palette.isOpen;
    else if (event.altKey && step && !isTyping) history.go(step);
    else return;
    event.preventDefault();
  }

  /** The fourth and fifth buttons of a mouse, which a desktop window does not handle by itself. */
  function onmouseup(event: MouseEvent): void {
    if (event.button !== 3 && event.button !== 4) return;
    event.preventDefault();
    history.go(event.button === 3 ? -1 : 1);
  }
</script>

<svelte:window {onkeydown} {onmouseup} />

{#if palette.isOpen}<Palette onclose={() => (palette.isOpen = false)} />{/if}
<LinkPreview />
