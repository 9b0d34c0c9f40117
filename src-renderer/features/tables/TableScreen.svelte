<script lang="ts">
  import type { Circumstances } from '#shared/tables.ts';
  import type { Save } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import AddRows from './AddRows.svelte';
  import RowEditor from './RowEditor.svelte';
  import TableInputs from './TableInputs.svelte';
  import TableRoller from './TableRoller.svelte';

  const { id }: { id: string } = $props();

  let circumstances = $state.raw<Circumstances>({ modifiers: {}, variables: {} });
  const query = live('tables/get', () => ({ id, ...circumstances }));

  function save(field: 'name' | 'summary' | 'dice' | 'group' | 'repeatText'): Save {
    const table = id;
    return (text, from) => ['tables/edit', { id: table, changes: { [field]: text }, from }];
  }

  async function duplicate(): Promise<void> {
    const copy = await run('tables/duplicate', { id });
    if (copy) go(`#/tables/${copy.id}`);
  }

  async function remove(): Promise<void> {
    if ((await run('tables/delete', { id })) !== undefined) go('#/tables');
  }
</script>

<Loaded {query}>
  {#snippet children(table)}
    <Page>
      {#snippet title()}<TextField inline label="Name" value={table.name} save={save('name')} />{/snippet}
      {#snippet subtitle()}
        <TextField
          inline
          label="Summary"
          placeholder="When to roll it"
          value={table.summary}
          save={save('summary')}
        />
        <Ours why={table.inferred} />
      {/snippet}
      {#snippet actions()}
        <a class="button" href="#/print/tables?ids={encodeURIComponent(id)}">Print</a>
        <Menu
          label="More"
          items={[
            { label: 'Give every row the same chance', run: () => run('tables/numberEvenly', { id }) },
            { label: 'Make a copy', run: duplicate },
            { label: 'Delete', run: remove, danger: true },
          ]}
        />
      {/snippet}
      {#if table.rows.length > 0}<Card>
          <TableRoller {id} limit={3} onchange={(given) => (circumstances = given)} />
        </Card>{/if}
      <Card title="Rows">
        {#snippet actions()}
          {#if table.rows.some(({ used }) => used)}
            <button class="small" onclick={() => run('tables/resetUsed', { id })}>Put used rows back</button>
          {/if}
          <div class="row dice">
            <span class="muted">Dice</span>
            <TextField inline label="Dice" value={table.dice} save={save('dice')} />
          </div>
        {/snippet}
        {#if table.rows.length > 0}
          <FirstFew items={table.findings} most={8}>
            {#snippet children({ kind, text })}
              <p class={['notice', { bad: kind !== 'overlap' && kind !== 'cycle' }]}>{text}</p>
            {/snippet}
          </FirstFew>
          <LongList items={table.rows}>
            {#snippet children(row)}<RowEditor tableId={id} {row} />{/snippet}
          </LongList>
        {/if}
        <AddRows {id} />
      </Card>
      <TableInputs {table} />
      <Card>
        <div class="grid" style:--column="240px">
          <TextField label="Group in the list" value={table.group} save={save('group')} />
          <TextField
            label="When a once-only row comes up again"
            placeholder="Roll again"
            value={table.repeatText}
            save={save('repeatText')}
          />
        </div>
        {#if table.reachedFrom.length > 0}
          <p class="row">
            <span class="muted">Reached from</span>
            {#each table.reachedFrom as other (other.id)}<a href="#/tables/{other.id}">{other.name}</a>{/each}
          </p>
        {/if}
      </Card>
      <Backlinks kind="table" {id} />
    </Page>
  {/snippet}
</Loaded>

<style>
  .dice :global(input.inline) {
    min-width: 5em;
    margin: 0;
    border-color: var(--line);
    font-weight: 600;
  }
</style>
