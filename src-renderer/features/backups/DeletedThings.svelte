<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import LongList from '#renderer/ui/LongList.svelte';

  const deleted = live('deleted/list');
  let search = $state('');
</script>

{#if deleted.value?.length}
  <Card>
    <input type="search" aria-label="Search deleted things" placeholder="Search" bind:value={search} />
    <LongList items={deleted.value.filter(({ title, noun }) => matches(search, title, noun))}>
      {#snippet children({ id, title, noun })}
        <span class="grow ellipsis">{title}</span>
        <span class="pill">{noun}</span>
        <button class="small" aria-label="Bring back {title}" onclick={() => run('deleted/restore', { id })}>
          Bring back
        </button>
      {/snippet}
    </LongList>
  </Card>
{:else if deleted.value}
  <Empty
    title="Nothing has been deleted"
    text="Whatever you delete waits here for good, and comes back without undoing anything since."
  />
{/if}
