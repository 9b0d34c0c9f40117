<!-- @component Picks a campaign or a folder on the computer that Muster runs on, where no native dialog can. -->
<script lang="ts">
  import { CornerLeftUp as Up, File, Folder } from 'lucide';
  import type { PathWanted } from '#shared/desktop.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Icon from '#renderer/ui/Icon.svelte';

  const { wanted, onpick }: { wanted: PathWanted; onpick: (path: string | null) => void } = $props();

  let asked = $state<string>();
  const listing = live('app/listFolder', () => ({ folder: asked }));
  /** It outranks a listing that arrives while the GM is typing. */
  let edited = $state<string>();
  const typed = $derived(edited ?? listing.value?.folder ?? asked ?? '');

  function browse(folder: string): void {
    [asked, edited] = [folder, undefined];
  }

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
    <input class="grow" aria-label="Path" bind:value={() => typed, (text) => (edited = text)} {onkeydown} />
    <button
      type="button"
      disabled={listing.value?.parent === null}
      onclick={() => browse(listing.value?.parent ?? `${typed}/..`)}
    >
      <Icon of={Up} size={16} /> Up
    </button>
  </div>
  <div class="entries">
    {#each listing.value?.entries ?? [] as { name, path, isFolder } (path)}
      <button
        type="button"
        class="quiet"
        disabled={!isFolder && wanted === 'folder'}
        onclick={() => (isFolder ? browse(path) : onpick(path))}
      >
        <span class={['row', { accent: !isFolder }]}><Icon of={isFolder ? Folder : File} size={16} /></span>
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
