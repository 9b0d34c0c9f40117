<!-- @component One row of a table, edited in place, with its chance. -->
<script lang="ts">
  import type { InputOf } from '#main/api/table.ts';
  import type { RowView } from '#main/campaign/tables/view.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import { signed } from '#shared/dice/code.ts';
  import { Autosave } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Unsaved from '#renderer/ui/Unsaved.svelte';
  import FollowUpDialog from './FollowUpDialog.svelte';

  const { tableId, row }: { tableId: string; row: RowView } = $props();

  const target = $derived({ id: tableId, rowId: row.id });
  const field = new Autosave(
    () => row.text,
    () => {
      const at = target;
      return (text, from) => ['tables/editRow', { ...at, changes: { text }, from }];
    },
  );
  /** The place in `row.next` of the follow-up being edited. One past the end is a new one. */
  let editing = $state<number | null>(null);

  function edit(changes: InputOf<'tables/editRow'>['changes']): Promise<null | undefined> {
    return run('tables/editRow', { ...target, changes }, { quiet: true });
  }
</script>

<InPlace
  class="inline range"
  aria-label="Range"
  value={row.range}
  save={(range) => ['tables/editRow', { ...target, changes: { range } }]}
/>
<div class={['grow', { used: row.used }]}>
  <textarea
    rows="1"
    aria-label="Result on {row.range}"
    bind:value={() => field.text, (text) => field.type(text)}
    onblur={() => field.flush()}></textarea>
  <Unsaved {field} />
</div>
<div class="row next">
  {#each row.next as { tableId: nextId, name, times, most, modifier }, index (index)}
    <button class="small" title="Then roll on this table" onclick={() => (editing = index)}>
      <span class="ellipsis">→ {name || nextId}</span>
      {#if times !== '1'}<span class="muted">× {times}{most ? `, at most ${most}` : ''}</span>{/if}
      {#if modifier}<span class="muted">{signed(modifier)}</span>{/if}
    </button>
  {/each}
  {#if row.once}<span class="pill">{row.used ? 'used' : 'once'}</span>{/if}
</div>
<span class={['number chance', { muted: row.chance === 0 }]}>{formatChance(row.chance, 1)}</span>
<Menu
  small
  label="More for row {row.range}"
  items={[
    { label: 'Then roll on another table…', run: () => (editing = row.next.length) },
    {
      label: row.once ? 'Let it come up again and again' : 'Let it come up only once',
      run: () => edit({ once: !row.once }),
    },
    { label: 'Delete the row', run: () => run('tables/deleteRow', target), danger: true },
  ]}
/>
{#if editing !== null}
  {const at = $derived(editing)}
  <FollowUpDialog
    key={['follow-up', tableId, row.id, at, row.next[at]?.tableId]}
    followUp={row.next[at]}
    onsave={(saved) => edit({ next: row.next.toSpliced(at, 1, ...(saved ? [saved] : [])) })}
    onclose={() => (editing = null)}
  />
{/if}

<style>
  :global(input.range) {
    flex: none;
    width: 4.8em;
    font-weight: 600;
    field-sizing: fixed;
  }
  textarea {
    display: block;
    min-height: 24px;
    padding: 1px 4px;
    background: none;
  }
  textarea:not(:hover, :focus) {
    border-color: transparent;
  }
  .used textarea {
    color: var(--muted);
    text-decoration: line-through;
  }
  .next {
    justify-content: end;
    gap: 3px;
    max-width: 34%;
  }
  .next button {
    max-width: 100%;
    font-weight: 400;
  }
  .chance {
    width: 3.6em;
  }
</style>
