<script lang="ts">
  import { redo, undo } from '../api/run.svelte.ts';
  import FileTrouble from '../features/backups/FileTrouble.svelte';
  import Tray from '../features/dice/Tray.svelte';
  import DroppedFiles from '../features/import/DroppedFiles.svelte';
  import Finder from '../features/search/Finder.svelte';
  import ReturnedSheets from '../features/print/ReturnedSheets.svelte';
  import { provideCampaign, type OpenCampaign } from './campaign.ts';
  import CurrentScreen from './CurrentScreen.svelte';
  import Rail from './Rail.svelte';

  const { about }: { about: OpenCampaign['about'] } = $props();

  provideCampaign({
    get about() {
      return about;
    },
    currencyById: (id) =>
      about.currencies.find((each) => each.id === id) ?? { id, name: id, unit: id, kind: 'token' },
  });

  /** Ctrl+Z undoes the campaign's last step, except in text that has its own undo. */
  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
    const typing =
      'dialog, textarea, [contenteditable], input:not([type=checkbox], [type=radio], :placeholder-shown)';
    if (event.target instanceof Element && event.target.closest(typing)) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    void (key === 'y' || event.shiftKey ? redo() : undo());
  }
</script>

<svelte:head><title>{about.name} · Muster</title></svelte:head>
<svelte:window {onkeydown} />

<div class="shell">
  <Rail />
  <CurrentScreen />
  <Tray />
</div>
<FileTrouble />
<ReturnedSheets />
<DroppedFiles />
<Finder />

<style>
  .shell {
    display: flex;
    height: 100vh;
  }
</style>
