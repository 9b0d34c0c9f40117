<!-- @component Asks how many of a stack, and to whom or at what price. -->
<script lang="ts" module>
  const verbs = {
    handOver: 'Hand over',
    sell: 'Sell',
    recall: 'Recall',
    used: 'Use up',
    lost: 'Lose',
    fire: 'Fire',
    note: null,
  };
  export type StackAction = keyof typeof verbs;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Stack } from '#main/campaign/equipment/inventory.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { MONEY } from '#shared/currency.ts';
  import CountField from './CountField.svelte';
  import HolderSelect from './HolderSelect.svelte';

  const { stack, action, onclose }: { stack: Stack; action: StackAction; onclose: () => void } = $props();

  const money = campaign().currencyById(MONEY);
  let quantity = $state(1);
  let price = $state(untrack(() => stack.item.price));
  let toId = $state<number>();

  function send(): Promise<unknown> | undefined {
    const part = { id: stack.id, quantity };
    if (action === 'handOver')
      return toId === undefined ? undefined : run('equipment/handOver', { ...part, toId });
    if (action === 'sell') return run('equipment/sell', { ...part, price: price ?? undefined });
    if (action === 'recall') return run('equipment/recall', part);
    if (action === 'fire') return run('equipment/fire', { id: stack.id, rounds: quantity });
    return run('equipment/lose', { ...part, how: action === 'used' ? 'used' : 'lost' });
  }

  async function submit(): Promise<void> {
    if (action === 'note' || (await send()) !== undefined) onclose();
  }
</script>

<Dialog title={stack.item.name} confirm={verbs[action] ?? undefined} onsubmit={submit} {onclose}>
  {#if action === 'note'}
    <TextField label="Note" value={stack.note} save={saveField('equipment/edit', stack.id, 'note')} />
  {:else}
    <div class="row fields">
      {#if action === 'handOver'}<HolderSelect label="To" apartFrom={stack.holderId} bind:value={toId} />{/if}
      {#if action === 'fire'}
        <CountField label="Rounds" required max={stack.rounds?.left} bind:value={quantity} />
      {:else if stack.quantity > 1}
        <CountField
          label="How many of {stack.quantity}"
          required
          max={stack.quantity}
          bind:value={quantity}
        />
      {/if}
      {#if action === 'sell'}<AmountInput
          label="Price of one"
          required
          currency={money}
          bind:value={price}
        />{/if}
    </div>
  {/if}
</Dialog>
