<!-- @component A row for each character, and under it what the cell being typed in can name. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import type { CellProblem } from '#main/campaign/wrap-up/wrap-up.ts';
  import { matches } from '#shared/matches.ts';
  import { columnNames, columnSchema, type Column } from '#shared/wrap-up.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import { rowOf, type FilledGrid } from './filled-grid.ts';
  import { moveInGrid } from './grid-keys.ts';

  interface Props {
    grid: ResultOf<'wrapUp/grid'>;
    form: FilledGrid;
    problems: CellProblem[];
  }
  const { grid, form, problems }: Props = $props();

  const MOST_HINTS = 14;
  const currencies = campaign().awardable;
  const columns = $derived(
    columnSchema.options.filter((column) => grid.rows.some(({ hints }) => hints[column].length > 0)),
  );

  let focus = $state<{ id: number; column: Column }>();
  const hints = $derived.by(() => {
    if (!focus) return [];
    const { id, column } = focus;
    const typing =
      form.rows[id]?.cells[column]
        ?.split(',')
        .at(-1)
        ?.replace(/[\d.]+/g, '')
        .trim() ?? '';
    return (
      grid.rows
        .find((row) => row.id === id)
        ?.hints[column].filter(({ name, unit }) => matches(typing, name, unit)) ?? []
    );
  });

  /** Starts in the first cell, unless the GM is typing the date that brought the grid up. */
  function takeCursor(table: HTMLElement): void {
    if (!table.closest('form')?.contains(document.activeElement)) table.querySelector('input')?.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<table aria-label="Wrap-up" onkeydown={moveInGrid} {@attach takeCursor}>
  <thead>
    <tr>
      <th class="who">Character</th>
      <th class="here">Here</th>
      {#each currencies as { id, name } (id)}<th class="amount">+ {name}</th>{/each}
      {#each columns as column (column)}<th>{columnNames[column]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      <th>Everyone</th>
      <td></td>
      {#each currencies as currency (currency.id)}
        <td>
          <AmountInput
            bare
            label="{currency.name} for everyone"
            placeholder={currency.kind === 'points' && grid.usual
              ? `${grid.usual.min}–${grid.usual.max}`
              : ''}
            {currency}
            bind:value={
              () => form.everyone[currency.id] ?? null, (amount) => (form.everyone[currency.id] = amount)
            }
          />
        </td>
      {/each}
      <td colspan={columns.length}>
        <input
          aria-label="Reason for the award"
          placeholder="What for"
          maxlength="200"
          bind:value={() => form.reason, (reason) => (form.reason = reason)}
        />
      </td>
    </tr>
    {#each grid.rows as { id, name, present } (id)}
      <tr>
        <th class="ellipsis" title={name}>{name}</th>
        <td>
          <input
            type="checkbox"
            aria-label="{name}: here"
            bind:checked={() => form.rows[id]?.present ?? present, (here) => (rowOf(form, id).present = here)}
          />
        </td>
        {#each currencies as currency (currency.id)}
          <td>
            <AmountInput
              bare
              label="{name}: extra {currency.name}"
              {currency}
              bind:value={
                () => form.rows[id]?.amounts[currency.id] ?? null,
                (amount) => (rowOf(form, id).amounts[currency.id] = amount)
              }
            />
          </td>
        {/each}
        {#each columns as column (column)}
          <td>
            <input
              aria-label="{name}: {columnNames[column]}"
              aria-describedby="wrap-up-hints"
              aria-invalid={problems.some(
                (problem) => problem.characterId === id && problem.column === column,
              )}
              maxlength="500"
              autocomplete="off"
              spellcheck="false"
              bind:value={
                () => form.rows[id]?.cells[column] ?? '', (text) => (rowOf(form, id).cells[column] = text)
              }
              onfocus={() => (focus = { id, column })}
              onblur={() => (focus = undefined)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
<p id="wrap-up-hints" class="row">
  {#each hints.slice(0, MOST_HINTS) as { name, detail } (name)}
    <span class="pill">{name} <span class="muted">{detail}</span></span>
  {:else}
    <span class="muted">
      {#if focus}Nothing here matches.{:else}
        Type the start of a name, with a number for how many and commas between. Arrows and Enter move;
        Ctrl+Enter records it all.
      {/if}
    </span>
  {/each}
  {#if hints.length > MOST_HINTS}<span class="muted">and {hints.length - MOST_HINTS} more</span>{/if}
</p>

<style>
  table {
    table-layout: fixed;
  }
  th,
  td {
    padding: 3px 4px 3px 0;
  }
  .who {
    width: 130px;
  }
  .here {
    width: 36px;
  }
  .amount {
    width: 64px;
  }
  td > input:not([type='checkbox']) {
    width: 100%;
  }
  /* The cell being typed in grows over its neighbours, towards the middle of the grid. */
  td:has([aria-describedby]) {
    position: relative;
  }
  td > input[aria-describedby]:focus {
    position: absolute;
    top: 3px;
    z-index: 1;
    width: auto;
    min-width: calc(100% - 4px);
    max-width: 300%;
    field-sizing: content;
  }
  td:nth-last-child(-n + 2) > input[aria-describedby]:focus {
    right: 4px;
  }
  p {
    align-content: start;
    min-height: 42px;
  }
</style>
