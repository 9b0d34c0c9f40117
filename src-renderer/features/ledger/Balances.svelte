<!-- @component A holder's balance in each currency: in a line, or `large` as tiles. -->
<script lang="ts">
  import { formatNumber, isMoney } from '#shared/currency.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { amountText, locale } from '#renderer/ui/format.ts';

  const { holderId, large = false }: { holderId: number; large?: boolean } = $props();

  const open = campaign();
  const balances = live('ledger/balances', () => ({ holderId }));
</script>

<!-- Those that only some hold come first, so that the rest line up in a list. -->
{#each open.about.currencies.toSorted((a, b) => Number(!a.quiet) - Number(!b.quiet)) as currency (currency.id)}
  {const amount = $derived(balances.value?.[currency.id] ?? 0)}
  {#if balances.value && (amount !== 0 || !currency.quiet)}
    <span class={['balance', { large }]} role="group" aria-label={currency.name}>
      {#if currency.kind === 'debt'}<span class="muted">owes</span>{/if}
      <span
        class={{
          figure: large,
          bad: amount < 0 || currency.kind === 'debt',
          accent: currency.kind === 'points' && amount > 0,
        }}
      >
        {isMoney(currency) ? amountText(currency, amount) : formatNumber(currency, amount, locale)}
      </span>
      {#if !isMoney(currency)}<span class="muted">{currency.unit}</span>{/if}
    </span>
  {/if}
{/each}

<style>
  .balance {
    min-width: 52px;
    text-align: right;
    white-space: nowrap;
  }
  .large {
    padding: 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
</style>
