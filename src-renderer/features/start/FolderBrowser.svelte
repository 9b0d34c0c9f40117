<!-- @component Picks a campaign or a folder on the computer that Muster runs on, where no native dialog can. -->
<script lang="ts">
  import Up from '@lucide/svelte/icons/corner-left-up';
  import File from '@lucide/svelte/icons/file';
  import Folder from '@lucide/svelte/icons/folder';
  import type { PathWanted } from '#shared/desktop.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';

  const { wanted, onpick }: { wanted: PathWanted; onpick: (path: string | null) => void } = $props();

  let asked = $state<string>();
  const listing = live('app/listFolder', () => ({ folder: asked }));
  let typed = $derived(listing.value?.folder ?? asked ?? '');

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (wanted === 'campaign' && typed.endsWith('.muster')) onpick(typed);
    else asked = typed || undefined;
  }
</script>

<Dialog
  title={wanted === 'folder' ? 'Choose a folder' : 'Open a campaign'}
  confirm={wanted === 'folder' ? 'Use this folder' : undefined}
  disabled={!typed}
  onsubmit={() => onpick(typed)}
  onclose={() => onpick(null)}
>
  <div class="row">
    <input class="grow" aria-label="Path" bind:value={typed} {onkeydown} />
    <button
      type="button"
      disabled={listing.value?.parent === null}
      onclick={() => (asked = listing.value?.parent ?? `${typed}/..`)}
    >
      <Up size={16} /> Up
    </button>
  </div>
  <div class="entries">
    {#each listing.value?.entries ?? [] as { name, path, isFolder } (path)}
      <button
        type="button"
        class="quiet"
        disabled={!isFolder && wanted === 'folder'}
        onclick={() => (isFolder ? (asked = path) : onpick(path))}
      >
        {#if isFolder}<Folder size={16} />{:else}<File size={16} class="accent" />{/if}
        <span class="ellipsis">{name}</span>
      </button>
    {:else}
      <p class="muted">{listing.error ?? 'There are no campaigns or folders in here.'}</p>
    {/each}
  </div>
</Dialog>

<style>
  .entries {
    height: 280px;
    overflow-y: auto;
  }
  .entries button.quiet {
    display: flex;
    justify-content: start;
    width: 100%;
    outline-offset: -2px;
    color: inherit;
  }
</style>
