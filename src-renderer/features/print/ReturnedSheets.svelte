<!-- @component Takes a filled-in sheet that is dropped anywhere on the window. -->
<script lang="ts">
  import { openReturned, returned } from './returned.svelte.ts';
  import ReturnedSheet from './ReturnedSheet.svelte';

  function ondragover(event: DragEvent): void {
    if ([...(event.dataTransfer?.items ?? [])].some(({ type }) => type === 'application/pdf'))
      event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    const pdfs = [...(event.dataTransfer?.files ?? [])].filter(({ type }) => type === 'application/pdf');
    if (pdfs.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void openReturned(pdfs);
  }

  $effect(() => () => (returned.files = []));
</script>

<svelte:window {ondragover} {ondrop} />

{#each returned.files.slice(0, 1) as file (file)}
  <ReturnedSheet {file} onclose={() => returned.files.shift()} />
{/each}
