<script lang="ts">
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { matches } from '#shared/matches.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import RequestDialog from '../support/RequestDialog.svelte';
  import AcquireDialog from './AcquireDialog.svelte';
  import ItemDialog from './ItemDialog.svelte';
  import ItemName from './ItemName.svelte';
  import Price from './Price.svelte';

  const { holderId }: { holderId: number } = $props();

  const catalog = live('catalog/list');
  const items = $derived(catalog.value ?? []);
  const categories = $derived([...new Set(items.map((item) => item.category))]);
  const linked = $derived(items.find(({ id }) => id === route.query.get('item'))?.name ?? '');
  let search = $derived(linked);
  let category = $state('');
  let withdrawn = $state(false);
  const shown = $derived(
    items.filter(
      (item) =>
        (withdrawn || !item.withdrawn) &&
        (!category || item.category === category) &&
        matches(search, item.name, item.category, item.numbers, item.summary),
    ),
  );

  type Action = 'buy' | 'issue' | 'keep' | 'request' | 'change' | 'copy';
  let dialog = $state.raw<{ action: Action; item: CatalogItem } | null>(null);
  const onclose = (): null => (dialog = null);
</script>

<Card>
  <div class="row">
    <input
      class="grow"
      type="search"
      aria-label="Search the catalog"
      placeholder="Search the catalog"
      bind:value={search}
    />
    <select aria-label="Category" bind:value={category}>
      <option value="">All categories</option>
      {#each categories as name (name)}<option>{name}</option>{/each}
    </select>
    {#if items.some((item) => item.withdrawn)}
      <label><input type="checkbox" bind:checked={withdrawn} /> Show withdrawn</label>
    {/if}
  </div>
  <LongList rowHeight={48} items={shown}>
    {#snippet children(item)}
      {const open = $derived((action: Action) => () => (dialog = { action, item }))}
      {const itemId = $derived(item.id)}
      <ItemName {item} remark={category ? undefined : item.category}>
        {#if item.withdrawn}<span class="pill bad">withdrawn</span>{/if}
        {#if item.origin !== 'game'}<span class="pill accent">
            {item.origin === 'own' ? 'yours' : 'changed'}
          </span>{/if}
        {#if item.requisition}<span class="pill" title="Usually issued rather than bought">
            requisition
          </span>{/if}
      </ItemName>
      <Price {itemId} name={item.name} price={item.price} />
      <button
        class="small"
        aria-label="Put {item.name} on the list"
        onclick={() => run('shopping/add', { holderId, itemId }, { quiet: true })}
      >
        + List
      </button>
      <Menu
        small
        label="More for {item.name}"
        items={[
          { label: 'Buy now…', run: open('buy') },
          { label: 'Requisition…', run: open('request') },
          { label: 'Issue on loan…', run: open('issue') },
          { label: 'Give for free…', run: open('keep') },
          { label: 'Change…', run: open('change') },
          { label: 'Copy…', run: open('copy') },
          item.origin === 'changed' && {
            label: 'Restore the original',
            run: () => run('catalog/restore', { itemId }),
          },
          {
            label: item.withdrawn ? 'Offer again' : 'Withdraw',
            danger: !item.withdrawn,
            run: () => run('catalog/edit', { itemId, changes: { withdrawn: !item.withdrawn } }),
          },
        ]}
      />
    {/snippet}
  </LongList>
</Card>

{#if dialog?.action === 'change' || dialog?.action === 'copy'}
  <ItemDialog item={dialog.item} copy={dialog.action === 'copy'} {onclose} />
{:else if dialog?.action === 'request'}
  <RequestDialog start={{ holderId, item: dialog.item }} {onclose} />
{:else if dialog}
  <AcquireDialog start={{ holderId, item: dialog.item, how: dialog.action }} {onclose} />
{/if}
