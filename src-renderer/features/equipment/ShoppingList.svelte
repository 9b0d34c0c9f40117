<!-- @component What a holder means to buy, totalled against their money. Children go at its top. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import { MONEY } from '#shared/currency.ts';
  import { QUANTITY_LIMIT } from '#shared/equipment.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { counted } from '#shared/wording.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import { allReadable } from '#renderer/ui/fields.ts';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import Price from './Price.svelte';

  const { holderId, children }: { holderId: number; children?: Snippet } = $props();

  const form = draft(
    () => ['shopping', holderId],
    () => ({ fromPurse: false }),
  );
  const order = $derived({ holderId, payerId: form.fromPurse ? PARTY : holderId });
  const list = live('shopping/get', () => order);

  let listed = $state<HTMLElement | null>(null);
</script>

<Card title="Shopping list">
  {@render children?.()}
  <Loaded query={list}>
    {#snippet children({ lines, total, unpriced, budget, left })}
      {#if lines.length === 0}
        <p class="muted">Put items on the list to see what they come to before anything is bought.</p>
      {/if}
      <ul class="lines" bind:this={listed}>
        {#each lines as { id, itemId, name, quantity, price } (id)}
          <li>
            <InPlace
              type="number"
              required
              min="0"
              max={QUANTITY_LIMIT}
              aria-label="Quantity of {name}"
              title="0 takes it off the list"
              value={quantity}
              save={(text) => ['shopping/setQuantity', { id, quantity: Number(text) }]}
            />
            <span class="grow">{name}</span>
            <Price {itemId} {name} {price} {quantity} />
          </li>
        {/each}
        <li>
          <b class="grow">Total{unpriced ? ', at least' : ''}</b><b>
            <Amount currency={MONEY} amount={total} />
          </b>
        </li>
        <li><span class="grow">Budget</span><Amount currency={MONEY} amount={budget} /></li>
        <li>
          <span class="grow">Left{unpriced ? ', at most' : ''}</span><Amount currency={MONEY} amount={left} />
        </li>
      </ul>
      {#if unpriced > 0}
        <p class="notice">
          {counted(unpriced, 'item has', 'items have')} no price. Click “no price” to set one, or give it all free.
        </p>
      {/if}
      {#if holderId !== PARTY}
        <div class="row">
          <label>
            <input type="checkbox" bind:checked={form.fromPurse} /> Pay from the party purse
          </label><DraftMark of={form} />
        </div>
      {/if}
      {#if lines.length > 0}
        <div class="row">
          <button
            class={['grow', { primary: unpriced === 0 }]}
            disabled={unpriced > 0}
            onclick={() => allReadable(listed) && spend(form, run('shopping/buy', order))}
          >
            Buy it all
          </button>
          <button
            class={{ primary: unpriced > 0 }}
            onclick={() => allReadable(listed) && run('shopping/give', { holderId })}
          >
            Give it free
          </button>
          <button onclick={() => run('shopping/clear', { holderId })}>Clear</button>
        </div>
      {/if}
    {/snippet}
  </Loaded>
</Card>

<style>
  button.grow {
    flex-basis: auto;
  }
  li > :global(input[type='number']) {
    width: 3.6em;
    min-height: 24px;
    padding: 0 0 0 6px;
  }
</style>
