<!-- @component Points or money, typed in the GM's locale. `value` is null while it is empty or unreadable. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber, parseAmount, type Currency } from '#shared/currency.ts';
  import { AMOUNT_LIMIT } from '#shared/fields.ts';
  import { locale } from './format.ts';

  interface Props {
    label: string;
    currency: Currency;
    value: number | null;
    required?: boolean;
    /** What it may not be. */
    refuses?: 'zero' | 'zero or less';
    /** Leaves the caption off, for a cell of a table. */
    bare?: boolean;
    placeholder?: string;
  }
  let {
    label,
    currency,
    value = $bindable(),
    required = false,
    refuses,
    bare = false,
    placeholder,
  }: Props = $props();

  let input = $state<HTMLInputElement>();
  let text = $state('');

  function problemWith(amount: number): string {
    if (Math.abs(amount) > AMOUNT_LIMIT)
      return `The limit is ${formatNumber(currency, AMOUNT_LIMIT, locale)}.`;
    if (refuses === 'zero or less' && amount <= 0) return 'The amount must be more than zero.';
    return refuses === 'zero' && amount === 0 ? 'The amount cannot be zero.' : '';
  }

  const reading = $derived.by((): { amount: number | null; problem: string } => {
    try {
      const amount = text.trim() ? parseAmount(currency, text, locale) : null;
      return { amount, problem: amount === null ? '' : problemWith(amount) };
    } catch (error) {
      return { amount: null, problem: (error as Error).message };
    }
  });

  let readAs: string | undefined;
  // A new value replaces the text. A new currency leaves it, and reads it again.
  $effect(() => {
    const [given, { id }] = [value, currency];
    untrack(() => {
      if (readAs !== undefined && readAs !== id) value = reading.amount;
      else if (given !== reading.amount) text = given === null ? '' : formatNumber(currency, given, locale);
    });
    readAs = id;
  });
  // An unreadable amount stops its form, and the browser says why.
  $effect(() => input?.setCustomValidity(reading.problem));

  function type(typed: string): void {
    text = typed;
    value = reading.amount;
  }
</script>

<label class="field">
  <span class={{ 'visually-hidden': bare }}>{label}</span>
  <input
    bind:this={input}
    bind:value={() => text, type}
    inputmode="decimal"
    size="8"
    title={reading.problem}
    aria-invalid={reading.problem !== ''}
    {required}
    {placeholder}
  />
</label>
