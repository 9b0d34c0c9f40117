<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import ShowMore from '#renderer/ui/ShowMore.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import { addEncounter } from './encounter.ts';
  import LineUp from './LineUp.svelte';
  import RunButton from './RunButton.svelte';

  const { tab = 'campaign' }: { tab?: string } = $props();

  const FIRST_PAGE = 50;

  let search = $state('');
  let wantsAll = $state(false);
  const isPartial = $derived(!wantsAll && !search);
  const own = live('encounters/list', () => (isPartial ? { limit: FIRST_PAGE } : {}));
  const ready = live('encounters/ready');
  const views = [
    { id: 'campaign', label: 'In the campaign' },
    { id: 'ready', label: 'Ready to copy' },
  ];

  function found<Item extends { name: string; sides: { who: string }[] }>(items: Item[]): Item[] {
    return items.filter(({ name, sides }) => matches(search, name, ...sides.map(({ who }) => who)));
  }
</script>

<Page title="Encounters">
  {#snippet actions()}
    <input type="search" aria-label="Search encounters" placeholder="Search" bind:value={search} />
    <button class="primary" onclick={() => addEncounter()}>New encounter</button>
  {/snippet}
  {#snippet tabs()}
    {#if ready.value?.length}<Tabs base="#/encounters" tabs={views} current={tab} />{/if}
  {/snippet}
  {#if tab === 'ready'}
    <Card>
      <LongList rowHeight={80} items={found(ready.value ?? [])}>
        {#snippet children({ id, name, group, summary, inferred, sides })}
          <div class="grow">
            <h2>
              {name}
              {#if group}<span class="pill">{group}</span>{/if}
              <Ours why={inferred} />
            </h2>
            <p>{summary}</p>
            <LineUp {sides} />
          </div>
          <button class="small" aria-label="Copy {name}" onclick={() => addEncounter({ readyId: id })}>
            Copy
          </button>
        {/snippet}
      </LongList>
    </Card>
  {:else}
    <Loaded query={own}>
      {#snippet children(encounters)}
        {#if encounters.length === 0}
          <Empty
            title="No encounters yet"
            text="Set up who fights whom, see how it is likely to go, then run it with all the arithmetic done for you."
          >
            <button onclick={() => addEncounter()}>Build one</button>
            {#if ready.value?.length}<a class="button" href="#/encounters/ready">Copy a ready one</a>{/if}
          </Empty>
        {:else}
          <Card>
            <LongList rowHeight={80} items={found(encounters)}>
              {#snippet children(encounter)}
                <div class="grow">
                  <h2>
                    <a href="#/encounters/{encounter.id}">{encounter.name}</a>
                    {#if encounter.state === 'running'}<span class="pill accent">under way</span>{/if}
                  </h2>
                  <LineUp sides={encounter.sides} />
                  {#if encounter.result}<p class="muted">{encounter.result}</p>{/if}
                </div>
                <RunButton {encounter} small />
              {/snippet}
            </LongList>
            {#if isPartial && encounters.length === FIRST_PAGE}<ShowMore
                shown={FIRST_PAGE}
                onmore={() => (wantsAll = true)}
              />{/if}
          </Card>
        {/if}
      {/snippet}
    </Loaded>
  {/if}
</Page>
