<!-- @component An item's price, or a flag that it has none. Clicking it sets the price in the catalog. -->
<script lang="ts">
  import Amount from '#renderer/ui/Amount.svelte';

  import PriceDialog from './PriceDialog.svelte';
  import { MONEY } from '#shared/currency.ts';

  interface Props {
    itemId: string;
    name: string;
    price: number | null;
    quantity?: number;
  }
  const { itemId, name, price, quantity = 1 }: Props = $props();

  let editing = $state(false);
</script>

<button class="small quiet" title="Set the price of {name}" onclick={() => (editing = true)}>
  {#if price === null}no price{:else}<b><Amount currency={MONEY} amount={price * quantity} /></b>{/if}
</button>

{#if editing}
  <PriceDialog {itemId} {name} {price} onclose={() => (editing = false)} />
{/if}

<style>
  b {
    color: var(--ink);
  }
</style>
