<script lang="ts">
  import { shelfSchema } from '#shared/homebrew.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import PackDialog from '../export/PackDialog.svelte';
  import GameForm from './GameForm.svelte';
  import ShelfList from './ShelfList.svelte';
  import { SHELVES } from './shelves.ts';

  const { tab }: { tab?: string } = $props();
  const game = live('homebrew/shelves');
  let sharing = $state(false);
</script>

<Page
  title="Homebrew"
  subtitle="Add to the game or change it. Whoever has something that you withdraw keeps it."
>
  {#snippet actions()}
    <a class="button" href="#/import">Import a pack…</a>
    <button onclick={() => (sharing = true)}>Share as a pack…</button>
  {/snippet}
  <Loaded query={game}>
    {#snippet children({ definable, hasSkills })}
      {const shelves = $derived(shelfSchema.options.filter((id) => hasSkills || id !== 'skills'))}
      {const shelf = $derived(shelves.find((id) => id === tab) ?? (definable ? undefined : 'templates'))}
      <Tabs
        base="#/homebrew"
        current={shelf ?? 'game'}
        tabs={[
          ...(definable ? [{ id: 'game', label: 'Game' }] : []),
          ...shelves.map((id) => ({ id, label: SHELVES[id].label })),
        ]}
      />
      {#if shelf}
        {#key shelf}<ShelfList {shelf} fixed={shelf === 'attributes' && !hasSkills} />{/key}
      {:else}
        <GameForm />
      {/if}
    {/snippet}
  </Loaded>
</Page>
{#if sharing}<PackDialog onclose={() => (sharing = false)} />{/if}
