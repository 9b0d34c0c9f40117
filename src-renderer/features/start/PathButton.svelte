<!-- @component A button that asks for a campaign or a folder, in a native dialog where the host has one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PathWanted } from '#shared/desktop.ts';
  import { host } from '#renderer/host/index.ts';
  import FolderBrowser from './FolderBrowser.svelte';

  const {
    wanted,
    onpick,
    children,
  }: { wanted: PathWanted; onpick: (path: string) => unknown; children: Snippet } = $props();

  let browsing = $state(false);

  function picked(path: string | null): void {
    browsing = false;
    if (path) onpick(path);
  }
</script>

<button type="button" onclick={() => host.choosePath?.(wanted).then(picked) ?? (browsing = true)}>
  {@render children()}
</button>
{#if browsing}<FolderBrowser {wanted} onpick={picked} />{/if}
