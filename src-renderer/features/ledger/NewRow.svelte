<!-- @component Gives, takes or moves an amount outside any award or purchase. -->
<script lang="ts">
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';

  const {
    holderId,
    startCurrency,
    onclose,
  }: { holderId?: number; startCurrency?: string; onclose: () => void } = $props();

  const open = campaign();
  const roster = live('characters/list');
  const holders = $derived([
    { id: PARTY, name: 'Party purse' },
    ...(roster.value?.filter(({ id, kind, draft }) => id === holderId || (kind === 'pc' && !draft)) ?? []),
  ]);
  const ways = [
    { id: 'give', name: 'Give' },
    { id: 'take', name: 'Take' },
    { id: 'move', name: 'Move' },
  ];

  const form = draft(
    () => ['ledger-row', holderId, startCurrency],
    () => ({
      way: 'give',
      fromId: holderId ?? PARTY,
      toId: PARTY,
      currency: startCurrency ?? open.about.currencies[0]?.id ?? '',
      amount: null,
      reason: '',
    }),
  );
  const { way, currency } = $derived(form);

  async function add(): Promise<void> {
    const { fromId, toId, amount, reason } = form;
    if (amount === null) return;
    const adding =
      way === 'move'
        ? run('ledger/transfer', { fromId, toId, currency, amount, reason })
        : run('ledger/adjust', {
            holderId: fromId,
            currency,
            amount: way === 'take' ? -Math.abs(amount) : amount,
            reason,
          });
    if ((await spend(form, adding)) !== undefined) onclose();
  }
</script>

{#snippet holder(label: string, end: 'fromId' | 'toId')}
  <label class="field grow">
    <span>{label}</span>
    <select bind:value={form[end]}>
      {#each holders as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<Dialog draft={form} title="Add a ledger row" confirm="Add" onsubmit={add} {onclose}>
  <Choice label="What happens" options={ways} value={way} onchange={(id) => (form.way = id)} />
  <div class="row">
    {@render holder(way === 'give' ? 'To' : 'From', 'fromId')}
    {#if way === 'move'}{@render holder('To', 'toId')}{/if}
  </div>
  <Choice
    label="Currency"
    options={open.about.currencies}
    value={currency}
    onchange={(id) => (form.currency = id)}
  />
  <AmountInput
    required
    refuses={way === 'move' ? 'zero or less' : 'zero'}
    label="Amount"
    currency={open.currencyById(currency)}
    bind:value={form.amount}
  />
  <label class="field"><span>Reason</span><input required={way !== 'move'} bind:value={form.reason} /></label>
</Dialog>
