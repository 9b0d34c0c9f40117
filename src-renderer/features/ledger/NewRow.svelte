<!-- @component Gives, takes or moves an amount outside any award or purchase. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { PARTY } from '#shared/ledger.ts';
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

  let way = $state('give');
  const ends = $state({ fromId: untrack(() => holderId) ?? PARTY, toId: PARTY });
  let currency = $state(untrack(() => startCurrency) ?? open.about.currencies[0]?.id ?? '');
  let amount = $state<number | null>(null);
  let reason = $state('');

  async function add(): Promise<void> {
    if (amount === null) return;
    const result =
      way === 'move'
        ? await run('ledger/transfer', { ...ends, currency, amount, reason })
        : await run('ledger/adjust', {
            holderId: ends.fromId,
            currency,
            amount: way === 'take' ? -Math.abs(amount) : amount,
            reason,
          });
    if (result !== undefined) onclose();
  }
</script>

{#snippet holder(label: string, end: keyof typeof ends)}
  <label class="field grow">
    <span>{label}</span>
    <select bind:value={ends[end]}>
      {#each holders as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<Dialog title="Add a ledger row" confirm="Add" onsubmit={add} {onclose}>
  <Choice label="What happens" options={ways} value={way} onchange={(id) => (way = id)} />
  <div class="row">
    {@render holder(way === 'give' ? 'To' : 'From', 'fromId')}
    {#if way === 'move'}{@render holder('To', 'toId')}{/if}
  </div>
  <Choice
    label="Currency"
    options={open.about.currencies}
    value={currency}
    onchange={(id) => (currency = id)}
  />
  <AmountInput
    required
    refuses={way === 'move' ? 'zero or less' : 'zero'}
    label="Amount"
    currency={open.currencyById(currency)}
    bind:value={amount}
  />
  <label class="field"><span>Reason</span><input required={way !== 'move'} bind:value={reason} /></label>
</Dialog>
