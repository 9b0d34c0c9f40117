<!-- @component A holder's money and debt, with borrowing and repaying. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { DEBT, MONEY } from '#shared/currency.ts';
  import { counted } from '#shared/wording.ts';
  import NewRow from '../ledger/NewRow.svelte';

  const { holderId, money, debt }: { holderId: number; money: number; debt: number } = $props();

  const currency = campaign().currencyById(MONEY);
  const list = live('shopping/get', () => ({ holderId }));
  const listed = $derived(list.value?.lines.length ?? 0);
  let moving = $state(false);
  let loan = $state<{ verb: 'Borrow' | 'Repay'; amount: number | null; reason: string } | null>(null);

  async function submit(): Promise<void> {
    if (loan?.amount == null) return;
    const { verb, amount, reason } = loan;
    if (
      (await run(verb === 'Borrow' ? 'debts/borrow' : 'debts/repay', { holderId, amount, reason })) !==
      undefined
    )
      loan = null;
  }
</script>

<Card title="Money">
  <div class="row">
    <span class="figure grow"><Amount currency={MONEY} amount={money} /></span>
    {#if debt !== 0}<span>owes <Amount currency={DEBT} amount={debt} /></span>{/if}
  </div>
  <div class="row">
    <a class="button small" href="#/equipment/catalog?for={holderId}">
      {listed ? `${counted(listed, 'item')} to buy` : 'Go shopping'}
    </a>
    <button class="small" onclick={() => (moving = true)}>Give, take or move</button>
    <button class="small" onclick={() => (loan = { verb: 'Borrow', amount: null, reason: '' })}>
      Borrow
    </button>
    {#if debt > 0}
      <button
        class="small"
        onclick={() => (loan = { verb: 'Repay', amount: money >= debt ? debt : null, reason: '' })}
      >
        Repay
      </button>
    {/if}
  </div>
</Card>

{#if moving}<NewRow {holderId} startCurrency={MONEY} onclose={() => (moving = false)} />{/if}
{#if loan}
  <Dialog title="{loan.verb} money" confirm={loan.verb} onsubmit={submit} onclose={() => (loan = null)}>
    <div class="row fields">
      <AmountInput label="Amount" required refuses="zero or less" {currency} bind:value={loan.amount} />
      <label class="field grow"><span>Lender or reason</span><input bind:value={loan.reason} /></label>
    </div>
  </Dialog>
{/if}
