<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';

  const tables = live('tables/list');
  let search = $state('');

  const found = $derived(
    (tables.value ?? []).filter(({ name, group, summary }) => matches(search, name, group, summary)),
  );

  async function create(): Promise<void> {
    const name = await askForText({ key: ['table'], title: 'New table', label: 'Name', confirm: 'Create' });
    const table = name && (await run('tables/create', { name }));
    if (table) go(`#/tables/${table.id}`);
  }

  async function roll(id: string): Promise<void> {
    if (await run('tables/roll', { id }, { quiet: true })) go(`#/tables/${id}`);
  }
</script>

<Page title="Tables">
  {#snippet actions()}
    <input type="search" aria-label="Search the tables" placeholder="Search" bind:value={search} />
    <a class="button" href="#/print/tables">Print</a>
    <button class="primary" onclick={create}>New table</button>
  {/snippet}
  {#each Map.groupBy(found, ({ group }) => group) as [group, members] (group)}
    <Card title={group || 'Your tables'}>
      <ul class="lines">
        {#each members as { id, name, summary, dice } (id)}
          <li>
            <span class="grow ellipsis">
              <a href="#/tables/{id}"><b>{name}</b></a> <span class="muted summary">{summary}</span>
            </span>
            <span class="muted nowrap">{dice}</span>
            <button class="small" aria-label="Roll on {name}" onclick={() => roll(id)}>Roll</button>
          </li>
        {/each}
      </ul>
    </Card>
  {:else}
    {#if tables.value?.length === 0}
      <Empty
        title="No tables yet"
        text="A table rolls an encounter, a name or a haul for you, and can lead on to other tables. Make one, then type or paste its rows."
      >
        <button class="primary" onclick={create}>Make a table</button>
      </Empty>
    {:else if tables.value}
      <p class="muted">Nothing matches.</p>
    {/if}
  {/each}
</Page>

<style>
  .summary {
    margin-left: 6px;
  }
</style>
