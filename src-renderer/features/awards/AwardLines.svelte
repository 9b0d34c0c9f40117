<!-- @component Who gets how much of what, and why: one line each, with the game's typical reasons to hand. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { Grant } from '#shared/awards.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import { amountText } from '#renderer/ui/format.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import type { AwardLine } from './award-lines.ts';

  interface Props {
    lines: AwardLine[];
    people: { id: number; name: string }[];
    reasons: Grant[];
  }
  let { lines = $bindable(), people, reasons }: Props = $props();

  const open = campaign();
  const currencies = $derived(open.awardable);

  function addLine(): void {
    lines.push({ holderId: null, currency: currencies[0]?.id ?? '', amount: null, reason: '' });
  }

  function suggest(grant: Grant): void {
    lines = [
      ...lines.filter(({ amount, reason }) => amount !== null || reason),
      { holderId: null, ...grant },
    ];
  }
</script>

{#each lines as line, index (line)}
  <div class="row" role="group" aria-label="Award {index + 1}">
    <select aria-label="To" bind:value={line.holderId}>
      <option value={null}>Everyone</option>
      {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      <option value={PARTY}>Party purse</option>
    </select>
    <AmountInput
      bare
      label="Amount"
      placeholder="Amount"
      currency={open.currencyById(line.currency)}
      bind:value={line.amount}
    />
    <select aria-label="Of" bind:value={line.currency}>
      {#each currencies as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
    <input class="grow" aria-label="Reason" placeholder="What for" maxlength="200" bind:value={line.reason} />
    <button
      type="button"
      class="small quiet"
      aria-label="Remove this line"
      onclick={() => lines.splice(index, 1)}
    >
      <Icon of={X} />
    </button>
  </div>
{/each}
<div class="row">
  <button type="button" class="small" onclick={addLine}>Add a line</button>
  {#each reasons as grant, index (index)}
    <button type="button" class="small quiet" onclick={() => suggest(grant)}>
      + {grant.reason}, {amountText(open.currencyById(grant.currency), grant.amount)}
    </button>
  {/each}
</div>

<style>
  select:first-child {
    width: 150px;
  }
</style>
