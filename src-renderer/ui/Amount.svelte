<!-- @component Points or money. A balance below zero is red; a `change` has its sign, and is green or red. -->
<script lang="ts">
  import { campaign } from '../app/campaign.ts';
  import { amountText } from './format.ts';

  const {
    currency,
    amount,
    change = false,
  }: { currency: string; amount: number; change?: boolean } = $props();

  const { currencyById } = campaign();
  const counted = $derived(currencyById(currency));
  const worth = $derived(counted.kind === 'debt' ? -amount : amount);
</script>

<span class={['nowrap', { bad: worth < 0, good: change && worth > 0 }]}>
  {change && amount > 0 ? '+' : ''}{amountText(counted, amount)}
</span>
