<!-- @component The PDF itself, drawn by pdf.js. Only the pages near the screen are drawn. -->
<script lang="ts">
  import type { PDFDocumentProxy } from 'pdfjs-dist';
  import { VList } from 'virtua/svelte';
  import PreviewPage from './PreviewPage.svelte';

  const { bytes }: { bytes: Uint8Array } = $props();

  let pdf = $state.raw<PDFDocumentProxy>();
  let failed = $state(false);

  const numbers = $derived(Array.from({ length: pdf?.numPages ?? 0 }, (_, index) => index + 1));

  $effect(() => {
    const data = bytes;
    let current = true;
    import('./pdf-reader.ts')
      .then(({ readPdf }) => readPdf(data).promise)
      .then(
        async (opened) => {
          if (current) [pdf, failed] = [opened, false];
          else await opened.loadingTask.destroy();
        },
        () => (failed = current),
      );
    return () => (current = false);
  });

  $effect(() => {
    const shown = pdf;
    return () => void shown?.loadingTask.destroy();
  });
</script>

<section aria-label="Preview">
  {#if failed}
    <p class="notice bad">The preview could not be drawn. Save the PDF to see it.</p>
  {:else if pdf}
    {const shown = $derived(pdf)}
    <VList data={numbers} getKey={(number) => number} itemSize={800} tabindex={0}>
      {#snippet children(number)}
        <PreviewPage pdf={shown} {number} />
      {/snippet}
    </VList>
  {/if}
</section>

<style>
  section {
    height: calc(100vh - 112px);
    min-height: 300px;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--line);
  }
  section:has(:global(:focus-visible)) {
    outline: 2px solid var(--accent);
  }
</style>
