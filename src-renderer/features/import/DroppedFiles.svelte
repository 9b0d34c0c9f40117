<!-- @component Takes files and folders that are dropped anywhere on the window. A PDF is a filled-in sheet, not an import. -->
<script lang="ts">
  import { bringDropped, brought } from './brought.svelte.ts';

  function filesOf(event: DragEvent): DataTransferItem[] {
    return [...(event.dataTransfer?.items ?? [])].filter(
      ({ kind, type }) => kind === 'file' && type !== 'application/pdf',
    );
  }

  function ondragover(event: DragEvent): void {
    if (filesOf(event).length > 0) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    const items = filesOf(event);
    if (items.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    void bringDropped(items);
  }

  $effect(() => () => brought.clear());
</script>

<svelte:window {ondragover} {ondrop} />
