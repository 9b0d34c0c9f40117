<!-- @component Buys an item, issues it on loan or gives it for free. -->
<script lang="ts">
  import { z } from 'zod';
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { MONEY } from '#shared/currency.ts';
  import { amountsSchema } from '#shared/drafts.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from './CountField.svelte';
  import HolderSelect from './HolderSelect.svelte';
  import ItemPicker from './ItemPicker.svelte';
  import MissionSelect from './MissionSelect.svelte';

  const ways = [
    { id: 'buy', name: 'Paid for', verb: 'Buy' },
    { id: 'issue', name: 'On loan', verb: 'Issue' },
    { id: 'keep', name: 'Free to keep', verb: 'Give' },
  ] as const;

  interface Props {
    start: { how: (typeof ways)[number]['id']; holderId?: number; item?: CatalogItem; missionId?: number };
    onclose: () => void;
  }
  const { start, onclose }: Props = $props();

  const money = campaign().currencyById(MONEY);
  const form = draft(
    () => ['acquire', start.how, start.holderId, start.item?.id, start.missionId],
    () => ({
      how: z.enum(ways.map(({ id }) => id)).default(start.how),
      holderId: start.holderId,
      itemId: start.item?.id ?? '',
      missionId: start.missionId as number | null | undefined,
      quantity: 1,
      fromPurse: false,
      prices: amountsSchema,
    }),
  );
  const catalog = live('catalog/list');
  const item = $derived(catalog.value?.find(({ id }) => id === form.itemId));
  const price = $derived(
    form.itemId in form.prices ? (form.prices[form.itemId] ?? null) : (item?.price ?? null),
  );
  let missions = $state<MissionSelect>();
  const payerId = $derived(form.fromPurse ? PARTY : form.holderId);
  const payer = live('equipment/get', () => (payerId === undefined ? null : { holderId: payerId }));

  async function submit(): Promise<void> {
    const { how, holderId, itemId, quantity } = form;
    if (!itemId || holderId === undefined) return;
    const wanted = { holderId, itemId, quantity };
    const acquiring =
      how === 'buy'
        ? run('equipment/buy', { ...wanted, payerId, price: price ?? undefined })
        : how === 'issue'
          ? run('equipment/issue', { ...wanted, missionId: missions?.missionId() })
          : run('equipment/add', wanted);
    if (await spend(form, acquiring)) onclose();
  }
</script>

<Dialog
  draft={form}
  title="Add equipment"
  confirm={ways.find(({ id }) => id === form.how)?.verb}
  onsubmit={submit}
  {onclose}
>
  <ItemPicker bind:itemId={form.itemId} />
  <Choice label="How" options={ways} value={form.how} onchange={(how) => (form.how = how)} />
  <div class="row fields">
    <HolderSelect label="For" bind:value={form.holderId} />
    <CountField label="Quantity" required bind:value={form.quantity} />
    {#if form.how === 'buy'}<AmountInput
        label="Price of one"
        required
        currency={money}
        bind:value={() => price, (typed) => (form.prices[form.itemId] = typed)}
      />{/if}
    {#if form.how === 'issue'}<MissionSelect bind:this={missions} bind:value={form.missionId} />{/if}
  </div>
  {#if form.how === 'buy'}
    {#if item?.price === null}<p class="notice">
        This has no price yet. The one you give is remembered.
      </p>{/if}
    <div class="row">
      {#if form.holderId !== PARTY}
        <label class="grow">
          <input type="checkbox" bind:checked={form.fromPurse} /> Pay from the party purse
        </label>
      {/if}
      {#if price !== null && payer.value}
        <span>
          <b><Amount currency={MONEY} amount={price * form.quantity} /></b>, which leaves
          <Amount currency={MONEY} amount={payer.value.money - price * form.quantity} />
        </span>
      {/if}
    </div>
  {/if}
</Dialog>
