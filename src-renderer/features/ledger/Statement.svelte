<!-- @component A holder's ledger, or with no holder the whole party's, with corrections and refunds. -->
<script lang="ts">
  import { DEBT } from '#shared/currency.ts';
  import { PARTY, type Outlay } from '#shared/ledger.ts';
  import type { StatementRow } from '#main/campaign/ledger/statement.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import Correction from './Correction.svelte';
  import NewRow from './NewRow.svelte';
  import OutlayDialog from './OutlayDialog.svelte';

  const { holderId }: { holderId?: number } = $props();

  const PAGE = 50;
  const open = campaign();
  let currency = $state('');
  let search = $state('');
  let limit = $state(PAGE);
  let correcting = $state.raw<StatementRow | null>(null);
  let adding = $state(false);
  let outlay = $state.raw<Outlay | null>(null);

  const outlays = live('ledger/outlays');
  const offered = $derived((holderId !== PARTY && outlays.value) || []);
  const statement = live('ledger/list', () => ({ holderId, currency: currency || undefined, search, limit }));
</script>

<Card>
  <div class="row">
    <Choice
      label="Currency"
      options={[{ id: '', name: 'Everything' }, ...open.about.currencies]}
      value={currency}
      onchange={(id) => (currency = id)}
    />
    <input
      class="grow"
      type="search"
      aria-label="Search the ledger"
      placeholder="Search"
      bind:value={search}
    />
    {#each offered as each (each.id)}
      <button title={each.summary} onclick={() => (outlay = each)}>{each.name}</button>
    {/each}
    <button onclick={() => (adding = true)}>Add a row</button>
  </div>
  {#if statement.value?.rows.length}
    <table>
      <thead>
        <tr>
          <th>Date</th><th>Session</th>
          {#if holderId === undefined}<th>Who</th>{/if}
          <th>Reason</th><th class="number">Amount</th><th class="number">Balance</th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each statement.value.rows as row (row.id)}
          {const { advanceId } = $derived(row)}
          <tr>
            <td class="muted nowrap">{dayText(row.date)}</td>
            <td class="muted">{row.sessionNumber || '–'}</td>
            {#if holderId === undefined}<td class="who ellipsis" title={row.holder}>{row.holder}</td>{/if}
            <td class="words">
              {row.reason}
              {#if row.cites !== null}<small class="muted">{row.kind} of “{row.cites}”</small>{/if}
              {#if row.standing !== row.amount}<span class="pill">
                  now <Amount currency={row.currency} amount={row.standing} />
                </span>{/if}
            </td>
            <td class="number">
              {#if row.currency === DEBT}<small class="muted">debt</small>{/if}
              <Amount currency={row.currency} amount={row.amount} change />
            </td>
            <td class="number"><b><Amount currency={row.currency} amount={row.balance} /></b></td>
            <td class="number">
              {#if advanceId !== null}
                <button
                  class="small quiet"
                  aria-label="Refund {row.reason}"
                  onclick={() => run('advances/refund', { id: advanceId })}
                >
                  Refund
                </button>
              {/if}
              {#if row.returnable}
                <button
                  class="small quiet"
                  aria-label="Refund {row.reason}"
                  onclick={() => run('equipment/refund', { ledgerId: row.id })}
                >
                  Refund
                </button>
              {/if}
              {#if row.correctable}
                <button
                  class="small quiet"
                  aria-label="Correct {row.reason}"
                  onclick={() => (correcting = row)}
                >
                  Correct
                </button>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if statement.value.more}<button onclick={() => (limit *= 2)}>Show earlier rows</button>{/if}
  {:else if statement.value}
    <p class="muted">
      No rows to show. Awards, advances and purchases write them, or you can add one yourself.
    </p>
  {/if}
</Card>

{#if correcting}<Correction row={correcting} onclose={() => (correcting = null)} />{/if}
{#if adding}<NewRow {holderId} onclose={() => (adding = false)} />{/if}
{#if outlay}<OutlayDialog {outlay} {holderId} onclose={() => (outlay = null)} />{/if}

<style>
  .who {
    min-width: 112px;
    max-width: 12vw;
  }
</style>
