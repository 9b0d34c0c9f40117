<script lang="ts">
  import type { StatementRow } from '#main/campaign/ledger/statement.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';

  const { row, onclose }: { row: StatementRow; onclose: () => void } = $props();

  const { currencyById } = campaign();
  /** A cost is typed as a price, without its minus. */
  const sign = $derived(row.amount < 0 ? -1 : 1);
  const form = draft(
    () => ['correction', row.id],
    () => ({ size: (row.standing * sign) as number | null, reason: '' }),
  );

  async function correct(): Promise<void> {
    const { size, reason } = form;
    if (
      size !== null &&
      (await spend(form, run('ledger/correct', { id: row.id, amount: size * sign, reason })))
    )
      onclose();
  }
</script>

<Dialog draft={form} title="Correct a row" confirm="Correct" onsubmit={correct} {onclose}>
  <p>
    {row.holder}: {row.reason}, <Amount currency={row.currency} amount={row.standing} change />. Later
    balances will follow.
  </p>
  <AmountInput
    required
    label={sign < 0 ? 'It should have cost' : 'It should have been'}
    currency={currencyById(row.currency)}
    bind:value={form.size}
  />
  <label class="field"><span>Reason</span><input required bind:value={form.reason} /></label>
</Dialog>
