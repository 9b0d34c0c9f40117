<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import ChosenDifficulty from './ChosenDifficulty.svelte';
  import ComparePools from './ComparePools.svelte';
  import EvenChance from './EvenChance.svelte';
  import PartyTable from './PartyTable.svelte';

  const { tab = 'party' }: { tab?: string } = $props();

  const TABS = [
    { id: 'party', label: 'The party' },
    { id: 'difficulty', label: 'Set a difficulty' },
    { id: 'compare', label: 'Compare pools' },
  ];
  const party = live('odds/party', () => (tab === 'compare' ? null : { difficulty: tray.difficulty }));
</script>

<Page title="Odds" subtitle="Worked out exactly, with armour, wounds and house rules counted.">
  {#snippet actions()}<a class="button" href="#/print/rules">Print odds and rules</a>{/snippet}
  {#snippet tabs()}
    <Tabs base="#/odds" tabs={TABS} current={tab}>
      {#if tab === 'party'}<ChosenDifficulty />{/if}
    </Tabs>
  {/snippet}
  {#if tab === 'compare'}
    <ComparePools />
  {:else}
    <Loaded query={party}>
      {#snippet children(party)}
        {#if party.members.length === 0}
          <Empty
            title="There is no party yet"
            text="Once a player character is finished, their chances show here."
          >
            <a class="button primary" href="#/characters">Go to Characters</a>
            <a class="button" href="#/odds/compare">Compare two dice codes</a>
          </Empty>
        {:else if tab === 'difficulty'}
          <EvenChance ratings={party.rows} />
        {:else}
          <PartyTable {party} />
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Page>
