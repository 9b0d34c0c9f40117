<!-- @component One kind of content, with all that the GM can do to it. What is `fixed` can only be changed. -->
<script lang="ts">
  import type { ShelfLine } from '#main/campaign/homebrew/shelves.ts';
  import type { Shelf } from '#shared/homebrew.ts';
  import { matches } from '#shared/matches.ts';
  import { dotted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import EntryEditor from './EntryEditor.svelte';
  import { SHELVES } from './shelves.ts';

  const { shelf, fixed }: { shelf: Shelf; fixed: boolean } = $props();
  const { label, noun } = $derived(SHELVES[shelf]);
  const lines = live('homebrew/list', () => ({ shelf }));

  const filters = [
    { id: 'offered', name: 'On offer' },
    { id: 'own', name: 'Yours' },
    { id: 'withdrawn', name: 'Withdrawn' },
  ] as const;
  let filter = $state<(typeof filters)[number]['id']>('offered');
  let search = $state('');
  let editing = $state<{ id?: string }>();

  const shown = $derived(
    (lines.value ?? [])
      .filter(
        ({ withdrawn, origin }) =>
          withdrawn === (filter === 'withdrawn') && (filter !== 'own' || origin !== 'game'),
      )
      .filter(({ name, detail, summary }) => matches(search, name, detail, summary))
      .sort((a, b) => Number(b.origin === 'own') - Number(a.origin === 'own')),
  );

  async function edit(id?: string): Promise<void> {
    if (shelf !== 'tables') return void (editing = { id });
    const tableId = id ?? (await run('tables/create', {}))?.id;
    if (tableId) go(`#/tables/${tableId}`);
  }

  async function copy({ id }: ShelfLine): Promise<void> {
    const made = await run('homebrew/copy', { shelf, id });
    if (made) await edit(made.id);
  }

  function setWithdrawn(some: ShelfLine[], withdrawn: boolean): Promise<unknown> {
    return run('homebrew/withdraw', { shelf, ids: some.map(({ id }) => id), withdrawn });
  }
</script>

<div class="row">
  <input type="search" aria-label="Search {label.toLowerCase()}" placeholder="Search" bind:value={search} />
  <div class="filters">
    <Choice label="Show" options={filters} value={filter} onchange={(id) => (filter = id)} />
  </div>
  {#if !fixed}
    <button disabled={shown.length === 0} onclick={() => setWithdrawn(shown, filter !== 'withdrawn')}>
      {filter === 'withdrawn' ? 'Offer' : 'Withdraw'} all {shown.length}
    </button>
    <button class="primary" onclick={() => edit()}>New {noun}</button>
  {/if}
</div>
{#if shown.length > 0}
  <Card>
    <LongList items={shown}>
      {#snippet children(line)}
        {const { id, name, detail, summary, origin, withdrawn } = $derived(line)}
        <b class="ellipsis">{name}</b>
        <span class="grow muted ellipsis">{dotted([detail, summary])}</span>
        {#if origin !== 'game' && !withdrawn}<span class="pill accent">
            {origin === 'own' ? 'yours' : 'changed'}
          </span>{/if}
        <button class="small" onclick={() => edit(id)}>Change</button>
        <Menu
          small
          label="More for {name}"
          items={[
            !fixed && { label: 'Copy', run: () => copy(line) },
            origin === 'changed' && {
              label: 'Restore the original',
              run: () => run('homebrew/restore', { shelf, id }),
            },
            !fixed && {
              label: withdrawn ? 'Offer again' : 'Withdraw',
              danger: !withdrawn,
              run: () => setWithdrawn([line], !withdrawn),
            },
          ]}
        />
      {/snippet}
    </LongList>
  </Card>
{:else if lines.value}
  <Empty
    title="No {label.toLowerCase()} here"
    text={filter === 'withdrawn'
      ? 'What you withdraw waits here, to be offered again.'
      : `Add your own ${noun}, or copy one and change it.`}
  />
{/if}
{#if editing}<EntryEditor {shelf} id={editing.id} onclose={() => (editing = undefined)} />{/if}

<style>
  .filters {
    flex: 1 0 auto;
  }
  b {
    flex: 0 0 max(12em, 30%);
  }
</style>
