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
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import NewRow from '../ledger/NewRow.svelte';

  const { holderId, money, debt }: { holderId: number; money: number; debt: number } = $props();

  const currency = campaign().currencyById(MONEY);
  const list = live('shopping/get', () => ({ holderId }));
  const listed = $derived(list.value?.lines.length ?? 0);
  let moving = $state(false);
  let verb = $state<'Borrow' | 'Repay'>();
  const form = draft(
    () => ['loan', holderId, verb],
    () => ({ amount: verb === 'Repay' && money >= debt ? debt : null, reason: '' }),
  );

  async function submit(): Promise<void> {
    const { amount, reason } = form;
    if (amount === null) return;
    const name = verb === 'Borrow' ? 'debts/borrow' : 'debts/repay';
    if ((await spend(form, run(name, { holderId, amount, reason }))) !== undefined) verb = undefined;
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
    <button class="small" onclick={() => (verb = 'Borrow')}> Borrow </button>
    {#if debt > 0}
      <button class="small" onclick={() => (verb = 'Repay')}> Repay </button>
    {/if}
  </div>
</Card>

{#if moving}<NewRow {holderId} startCurrency={MONEY} onclose={() => (moving = false)} />{/if}
{#if verb}
  <Dialog
    draft={form}
    title="{verb} money"
    confirm={verb}
    onsubmit={submit}
    onclose={() => (verb = undefined)}
  >
    <div class="row fields">
      <AmountInput label="Amount" required refuses="zero or less" {currency} bind:value={form.amount} />
      <label class="field grow"><span>Lender or reason</span><input bind:value={form.reason} /></label>
    </div>
  </Dialog>
{/if}
