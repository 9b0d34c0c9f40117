<script lang="ts">
  import type { PDFDocumentProxy } from 'pdfjs-dist';

  const { pdf, number }: { pdf: PDFDocumentProxy; number: number } = $props();

  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let drawn = $state(false);

  /** Drawn out of sight and then copied, so that a change of settings does not flicker. */
  async function draw(from: PDFDocumentProxy, pixels: number, wanted: () => boolean): Promise<void> {
    const page = await from.getPage(number);
    const viewport = page.getViewport({ scale: pixels / page.getViewport({ scale: 1 }).width });
    const size = { width: Math.ceil(viewport.width), height: Math.ceil(viewport.height) };
    const draft = Object.assign(document.createElement('canvas'), size);
    await page.render({ canvas: draft, viewport }).promise;
    if (!wanted()) return;
    Object.assign(canvas, size).getContext('2d')?.drawImage(draft, 0, 0);
    drawn = true;
  }

  $effect(() => {
    if (width === 0) return;
    let current = true;
    draw(pdf, width * Math.max(2, devicePixelRatio), () => current).catch((error: unknown) => {
      // Closing a document cancels the drawing of its pages.
      if (current) throw error;
    });
    return () => (current = false);
  });
</script>

<div role="img" aria-label="Page {number}" aria-busy={!drawn}>
  <canvas bind:this={canvas} bind:clientWidth={width} width="595" height="842"></canvas>
</div>

<style>
  div {
    padding: 12px 12px 2px;
  }
  canvas {
    display: block;
    width: 100%;
    background: #fff;
    box-shadow: 0 1px 4px rgb(0 0 0 / 30%);
  }
</style>
