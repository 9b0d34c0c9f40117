<!-- @component Changes what an award or a ledger row came to. -->
<script lang="ts" module>
  export interface Sum {
    kind: 'award' | 'amount';
    id: number;
    currency: string;
    amount: number;
    reason: string;
  }
</script>

<script lang="ts">
  import type { Amendment } from '#shared/retcons.ts';
  import { draft, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import { amountText } from '#renderer/ui/format.ts';
  import RetconDialog from './RetconDialog.svelte';

  const {
    session,
    sum,
    onclose,
  }: { session: { id: number; number: number }; sum: Sum; onclose: () => void } = $props();

  const { currencyById } = campaign();
  const currency = $derived(currencyById(sum.currency));
  const about: DraftKey = $derived(['amend-amount', sum.kind, sum.id]);
  const form = draft(
    () => [...about, session.id],
    () => ({ size: null }),
  );

  const change = $derived.by((): Amendment | null => {
    const { size } = form;
    if (size === null) return null;
    // A price is typed as a price, although the ledger holds it below zero.
    const amount = sum.amount < 0 ? -Math.abs(size) : size;
    return sum.kind === 'award'
      ? { kind: 'award', awardId: sum.id, amount }
      : { kind: 'amount', ledgerId: sum.id, amount };
  });
</script>

<RetconDialog {session} {about} fields={form} {change} {onclose}>
  <AmountInput
    required
    label="“{sum.reason}” was {amountText(currency, Math.abs(sum.amount))}. It should have been"
    {currency}
    bind:value={form.size}
  />
</RetconDialog>
