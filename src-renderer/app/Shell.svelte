<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import FileTrouble from '../features/backups/FileTrouble.svelte';
  import NewlyHiddenNotice from '../features/backups/NewlyHiddenNotice.svelte';
  import Tray from '../features/dice/Tray.svelte';
  import DroppedFiles from '../features/import/DroppedFiles.svelte';
  import Finder from '../features/search/Finder.svelte';
  import ReturnedSheets from '../features/print/ReturnedSheets.svelte';
  import { focusScreen } from '../ui/focus.ts';
  import { outdateProblem, toast } from '../ui/toasts.svelte.ts';
  import { provideCampaign, type OpenCampaign } from './campaign.ts';
  import CurrentScreen from './CurrentScreen.svelte';
  import { cutTypingShort } from './cut-short.ts';
  import Keys from './Keys.svelte';
  import Rail from './Rail.svelte';

  const { about }: { about: OpenCampaign['about'] } = $props();

  provideCampaign({
    get about() {
      return about;
    },
    get awardable() {
      return about.currencies.filter(({ kind }) => kind !== 'debt');
    },
    currencyById: (id) =>
      about.currencies.find((each) => each.id === id) ?? { id, name: id, unit: id, kind: 'token' },
  });

  onMount(outdateProblem);
  onDestroy(() => {
    // The news has an Undo button, which must not reach the next campaign.
    toast(null);
    cutTypingShort();
  });
</script>

<svelte:head><title>{about.name} · Muster</title></svelte:head>

<div class="shell">
  <button class="skip primary" onclick={focusScreen}>Skip to the screen</button>
  <Rail />
  <CurrentScreen />
  <Tray />
</div>
<NewlyHiddenNotice />
<FileTrouble />
<ReturnedSheets />
<DroppedFiles />
<Finder />
<Keys />

<style>
  .shell {
    display: flex;
    height: 100vh;
  }
  .skip {
    position: fixed;
    top: 8px;
    left: 8px;
    z-index: 40;
  }
  .skip:not(:focus) {
    translate: 0 -60px;
  }
</style>
