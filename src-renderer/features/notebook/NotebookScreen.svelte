<script lang="ts">
  import { noteKind } from '#shared/notebook.ts';
  import type { Audience } from '#shared/records.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import NoteList from './NoteList.svelte';
  import NotePane from './NotePane.svelte';
  import { commands } from './commands.ts';

  /** A note's id, or a kind whose notes to list. */
  const { tab }: { tab?: string } = $props();

  const id = $derived(/^\d+$/.test(tab ?? '') ? Number(tab) : undefined);
  const facets = live('notes/facets');
  let audience = $state<Audience | 'gm'>('gm');
</script>

<div class="notebook">
  <NoteList
    current={id}
    facets={facets.value}
    startKind={noteKind.safeParse(tab).data}
    {audience}
    onimport={() => go('#/import?as=notes')}
  />
  <div class="stack pane">
    {#if id}
      {#key id}<NotePane {id} folders={facets.value?.folders ?? []} bind:audience />{/key}
    {:else if facets.value}
      <Empty
        title={facets.value.kinds.length > 0 ? 'Open a note, or start one' : 'Your notebook is empty'}
        text="Keep places, factions, lore, plot threads, handouts and maps here. Type [[ to link to anything. Nothing reaches players until you share or print it."
      >
        {#each commands as { label, run } (label)}<button onclick={run}>{label}</button>{/each}
        <button onclick={() => go('#/import?as=notes')}>Import Markdown</button>
      </Empty>
    {/if}
  </div>
</div>

<style>
  .notebook {
    display: flex;
    height: 100%;
  }
  .pane {
    position: relative;
    flex: 1;
    padding: 0 max(18px, (100% - 1100px) / 2);
    overflow-y: auto;
  }
  /* Spacers rather than padding, so that the editor's toolbar sticks to the very top. */
  .pane::before,
  .pane::after {
    content: '';
    flex: none;
    height: 6px;
  }
  .pane > :global(*) {
    flex-shrink: 0;
  }
</style>
