<!-- @component An item's price, or a flag that it has none. Clicking it sets the price in the catalog. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { MONEY } from '#shared/currency.ts';

  interface Props {
    itemId: string;
    name: string;
    price: number | null;
    quantity?: number;
  }
  const { itemId, name, price, quantity = 1 }: Props = $props();

  const money = campaign().currencyById(MONEY);
  let editing = $state<{ price: number | null } | null>(null);

  async function save(changes: { price: number | null }): Promise<void> {
    if ((await run('catalog/edit', { itemId, changes })) !== undefined) editing = null;
  }
</script>

<button class="small quiet" title="Set the price of {name}" onclick={() => (editing = { price })}>
  {#if price === null}no price{:else}<b><Amount currency={MONEY} amount={price * quantity} /></b>{/if}
</button>

{#if editing}
  <Dialog
    title="Price of {name}"
    confirm="Set price"
    onsubmit={() => editing && save(editing)}
    onclose={() => (editing = null)}
  >
    <AmountInput label="Price of one" currency={money} bind:value={editing.price} />
    <p class="muted">It is remembered for this campaign. What was already bought keeps the price paid.</p>
  </Dialog>
{/if}

<style>
  b {
    color: var(--ink);
  }
</style>
