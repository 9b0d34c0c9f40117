<script lang="ts">
  import { plainText, type Prose } from '#shared/markdown/tree.ts';
  import Markdown from '#renderer/ui/markdown/Markdown.svelte';
  import type { Point } from '#renderer/ui/points.ts';

  interface Props {
    pin: { id: number; label: Prose; shared?: boolean };
    /** In pixels of the frame. */
    at: Point;
    isSelected: boolean;
    /** Left out for players, who can only look. */
    onselect: (() => void) | undefined;
    ondrag: (event: PointerEvent) => void;
    ondrop: () => void;
  }
  const { pin, at, isSelected, onselect, ondrag, ondrop }: Props = $props();

  /** A click that slips by less than this moves nothing. */
  const SLIP = 4;
  let start: Point | null = null;

  function onpointerdown(event: PointerEvent): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    start = { x: event.clientX, y: event.clientY };
  }

  function onpointermove(event: PointerEvent): void {
    if (start && Math.hypot(event.clientX - start.x, event.clientY - start.y) > SLIP) ondrag(event);
  }

  function release(): void {
    start = null;
    ondrop();
  }
</script>

<div
  class={['pin', { selected: isSelected, unshared: pin.shared === false }]}
  style:translate="{at.x}px {at.y}px"
>
  {#if onselect}
    <button
      class="dot"
      data-pin={pin.id}
      aria-label="Pin: {plainText(pin.label)}"
      title="{pin.shared ? 'Shared' : 'GM only'}. Click to edit, drag to move."
      onclick={onselect}
      {onpointerdown}
      {onpointermove}
      onlostpointercapture={release}
    ></button>
  {:else}
    <span class="dot"></span>
  {/if}
  {#if pin.label.length > 0}
    <div class="label ellipsis"><Markdown prose={pin.label} links={Boolean(onselect)} inline /></div>
  {/if}
</div>

<style>
  .pin,
  .dot,
  .label {
    position: absolute;
  }
  .dot,
  .dot:hover {
    width: 16px;
    height: 16px;
    min-height: 0;
    margin: -8px;
    padding: 0;
    border: 2px solid #fff;
    border-radius: 50%;
    background: #c2410c;
    box-shadow: 0 0 0 1px #000;
  }
  .unshared .dot {
    border-style: dotted;
    background: #333;
  }
  .selected {
    z-index: 1;
  }
  .selected .dot {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .label {
    top: 11px;
    max-width: 220px;
    padding: 0 6px;
    border-radius: 4px;
    background: var(--card);
    box-shadow: 0 1px 3px rgb(0 0 0 / 40%);
    font-size: 13px;
    translate: -50%;
  }
</style>
