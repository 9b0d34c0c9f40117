<!-- @component A map to pan and zoom, with its pins. With `onmove` and `onadd`, pins can be placed. -->
<script lang="ts">
  import { Maximize, Minus, Plus } from 'lucide';
  import type { Prose } from '#shared/markdown/tree.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import MapPin from './MapPin.svelte';
  import { ARROWS, type Point } from '#renderer/ui/points.ts';
  import { Viewport } from './viewport.svelte.ts';

  interface Props {
    src: string;
    pins: (Point & { id: number; label: Prose; shared?: boolean })[];
    selected?: number | undefined;
    onselect?: (id: number) => void;
    onmove?: (id: number, to: Point) => Promise<unknown>;
    onadd?: (at: Point) => unknown;
  }
  const { src, pins, selected, onselect, onmove, onadd }: Props = $props();

  const STEP = 1.5;

  const view = new Viewport();
  const corner = $derived(view.onFrame({ x: 0, y: 0 }));
  let frame: HTMLElement;
  let last: Point | null = null;
  /** Where a pin has been dragged to, until the move is saved. */
  let dragged = $state<Record<number, Point>>({});

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0 || (event.target as Element).closest('a, button')) return;
    frame.setPointerCapture(event.pointerId);
    last = pointOf(event);
  }

  function onpointermove(event: PointerEvent): void {
    if (!last) return;
    const now = pointOf(event);
    view.pan(now.x - last.x, now.y - last.y);
    last = now;
  }

  function onwheel(event: WheelEvent): void {
    // Zoomed right out, the wheel scrolls the page again.
    if (view.zoom === 1 && event.deltaY > 0) return;
    event.preventDefault();
    view.zoomBy(Math.exp(-event.deltaY / 400), pointOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const arrow = event.altKey ? undefined : ARROWS[event.key];
    const zoom = { '+': STEP, '=': STEP, '-': 1 / STEP }[event.key];
    const pin = pins.find(({ id }) => String(id) === (event.target as HTMLElement).dataset.pin);
    if (arrow && pin && onmove) {
      const at = view.onFrame(pin);
      void onmove(pin.id, view.onPicture({ x: at.x + arrow.x * 8, y: at.y + arrow.y * 8 }));
    } else if (arrow) view.pan(-arrow.x * 60, -arrow.y * 60);
    else if (zoom) view.zoomBy(zoom);
    else return;
    event.preventDefault();
  }

  function drop(id: number): void {
    const to = dragged[id];
    if (to) void onmove?.(id, to).then((moved) => moved === undefined && (dragged = {}));
  }
  $effect(() => {
    if (pins) dragged = {};
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="frame"
  role="application"
  aria-label="Map. Arrow keys pan, plus and minus zoom."
  tabindex="0"
  style:aspect-ratio={view.picture.width / view.picture.height}
  bind:this={frame}
  bind:clientWidth={view.frame.width}
  bind:clientHeight={view.frame.height}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={() => (last = null)}
  {onwheel}
  {onkeydown}
  ondblclick={(event) => event.target === frame && onadd?.(view.onPicture(pointOf(event)))}
>
  <img
    {src}
    alt=""
    bind:naturalWidth={null, (width) => (view.picture.width = width || 1)}
    bind:naturalHeight={null, (height) => (view.picture.height = height || 1)}
    style:width="{view.width}px"
    style:translate="{corner.x}px {corner.y}px"
  />
  {#each pins as pin (pin.id)}
    <MapPin
      {pin}
      at={view.onFrame(dragged[pin.id] ?? pin)}
      isSelected={pin.id === selected}
      onselect={onselect && (() => onselect(pin.id))}
      ondrag={(event) => (dragged[pin.id] = view.onPicture(pointOf(event)))}
      ondrop={() => drop(pin.id)}
    />
  {/each}
  <div class="row tools">
    {#if onadd}<button class="small" onclick={() => onadd(view.centre)}>Add a pin</button>{/if}
    <button class="small" aria-label="Zoom in" onclick={() => view.zoomBy(STEP)}><Icon of={Plus} /></button>
    <button class="small" aria-label="Zoom out" onclick={() => view.zoomBy(1 / STEP)}>
      <Icon of={Minus} />
    </button>
    <button class="small" aria-label="Fit the map" onclick={() => view.fit()}><Icon of={Maximize} /></button>
  </div>
</div>

<style>
  .frame {
    position: relative;
    width: 100%;
    min-height: 220px;
    max-height: var(--map-height, 68vh);
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--hover);
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  img {
    position: absolute;
    pointer-events: none;
  }
  .tools {
    position: absolute;
    top: 8px;
    right: 8px;
    gap: 4px;
  }
</style>
