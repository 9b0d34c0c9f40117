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
  import type { Stack } from '#main/campaign/equipment/inventory.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { MONEY } from '#shared/currency.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from './CountField.svelte';
  import HolderSelect from './HolderSelect.svelte';

  const { stack, action, onclose }: { stack: Stack; action: StackAction; onclose: () => void } = $props();

  const money = campaign().currencyById(MONEY);
  const form = draft(
    () => ['stack', stack.id, action],
    () => ({ quantity: 1, price: stack.item.price, toId: undefined }),
  );

  function send(): Promise<unknown> | undefined {
    const { quantity, price, toId } = form;
    const part = { id: stack.id, quantity };
    if (action === 'handOver')
      return toId === undefined ? undefined : run('equipment/handOver', { ...part, toId });
    if (action === 'sell') return run('equipment/sell', { ...part, price: price ?? undefined });
    if (action === 'recall') return run('equipment/recall', part);
    if (action === 'fire') return run('equipment/fire', { id: stack.id, rounds: quantity });
    return run('equipment/lose', { ...part, how: action === 'used' ? 'used' : 'lost' });
  }

  async function submit(): Promise<void> {
    if (action === 'note' || (await spend(form, send())) !== undefined) onclose();
  }
</script>

<Dialog draft={form} title={stack.item.name} confirm={verbs[action] ?? undefined} onsubmit={submit} {onclose}>
  {#if action === 'note'}
    <TextField label="Note" value={stack.note} save={saveField('equipment/edit', stack.id, 'note')} />
  {:else}
    <div class="row fields">
      {#if action === 'handOver'}<HolderSelect
          label="To"
          apartFrom={stack.holderId}
          bind:value={form.toId}
        />{/if}
      {#if action === 'fire'}
        <CountField label="Rounds" required max={stack.rounds?.left} bind:value={form.quantity} />
      {:else if stack.quantity > 1}
        <CountField
          label="How many of {stack.quantity}"
          required
          max={stack.quantity}
          bind:value={form.quantity}
        />
      {/if}
      {#if action === 'sell'}<AmountInput
          label="Price of one"
          required
          currency={money}
          bind:value={form.price}
        />{/if}
    </div>
  {/if}
</Dialog>
