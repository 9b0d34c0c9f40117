<!-- @component Session zero: everyone's unfinished character in a column, to share one laptop. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { RosterLine } from '#main/campaign/characters/roster.ts';
  import { dotted } from '#shared/wording.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import Builder from './Builder.svelte';

  const { drafts }: { drafts: RosterLine[] } = $props();

  // Four columns need the room that the tray takes.
  onMount(() => tray.makeRoom());
</script>

{#if drafts.length === 0}
  <Empty title="No drafts" text="Everyone is finished. New character starts another.">
    <a class="button" href="#/characters/party">See the party</a>
  </Empty>
{/if}
<div class="drafts">
  {#each drafts as { id, name, player } (id)}
    <div class="stack">
      <h2 class="ellipsis"><a href="#/characters/{id}">{dotted([name, player])}</a></h2>
      <Builder {id} narrow />
    </div>
  {/each}
</div>

<style>
  .drafts {
    display: grid;
    grid-auto-columns: minmax(236px, 360px);
    grid-auto-flow: column;
    gap: var(--gap);
    overflow-x: auto;
  }
</style>
