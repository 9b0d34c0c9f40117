<script lang="ts">
  import { MONEY } from '#shared/currency.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';

  interface Props {
    itemId: string;
    name: string;
    price: number | null;
    onclose: () => void;
  }
  const { itemId, name, price, onclose }: Props = $props();

  const money = campaign().currencyById(MONEY);
  const form = draft(
    () => ['price', itemId],
    () => ({ price }),
  );

  async function save(): Promise<void> {
    if ((await spend(form, run('catalog/edit', { itemId, changes: { ...form } }))) !== undefined) onclose();
  }
</script>

<Dialog title="Price of {name}" confirm="Set price" draft={form} onsubmit={save} {onclose}>
  <AmountInput label="Price of one" currency={money} bind:value={form.price} />
  <p class="muted">It is remembered for this campaign. What was already bought keeps the price paid.</p>
</Dialog>
