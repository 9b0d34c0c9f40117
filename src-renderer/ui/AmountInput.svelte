<!-- @component Points or money, typed in the GM's locale. `value` is null while it is empty or unreadable. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber, parseAmount, type Currency } from '#shared/currency.ts';
  import { locale } from './format.ts';

  interface Props {
    label: string;
    currency: Currency;
    value: number | null;
    required?: boolean;
    /** Leaves the caption off, for a cell of a table. */
    bare?: boolean;
    placeholder?: string;
  }
  let { label, currency, value = $bindable(), required = false, bare = false, placeholder }: Props = $props();

  let input = $state<HTMLInputElement>();
  let text = $state('');

  const reading = $derived.by((): { amount: number | null; problem: string } => {
    try {
      return { amount: text.trim() ? parseAmount(currency, text, locale) : null, problem: '' };
    } catch (error) {
      return { amount: null, problem: (error as Error).message };
    }
  });

  $effect(() => {
    if (value !== untrack(() => reading.amount))
      text = value === null ? '' : formatNumber(currency, value, locale);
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
