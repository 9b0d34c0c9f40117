<!-- @component Charges for one of the game's outlays: to one character, or in shares where the GM names the price. -->
<script lang="ts">
  import { amountsSchema } from '#shared/drafts.ts';
  import type { Outlay } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { amountText } from '#renderer/ui/format.ts';
  import Stepper from '#renderer/ui/Stepper.svelte';

  const { outlay, holderId, onclose }: { outlay: Outlay; holderId?: number; onclose: () => void } = $props();

  const open = campaign();
  const currency = $derived(open.currencyById(outlay.currency));
  const roster = live('characters/list');
  const payers = $derived(
    roster.value?.filter(
      ({ id, kind, draft, status }) => id === holderId || (kind === 'pc' && !draft && status === 'active'),
    ) ?? [],
  );

  const form = draft(
    () => ['outlay', outlay.id, holderId],
    () => ({ amounts: amountsSchema.default(holderId ? { [holderId]: outlay.price ?? 1 } : {}), note: '' }),
  );

  const shares = $derived(
    payers
      .map(({ id }) => ({ characterId: id, amount: form.amounts[id] ?? 0 }))
      .filter(({ amount }) => amount > 0),
  );

  async function charge(): Promise<void> {
    if (await spend(form, run('ledger/spend', { outlayId: outlay.id, shares, note: form.note }))) onclose();
  }
</script>

<Dialog draft={form} title={outlay.name} confirm="Charge" onsubmit={charge} {onclose}>
  <p class="muted">{outlay.summary}</p>
  <label class="field"><span>What happened</span><input maxlength="120" bind:value={form.note} /></label>
  <ul class="lines scrolling">
    {#each payers as { id, name } (id)}
      {const amount = $derived(form.amounts[id] ?? 0)}
      {const { price } = $derived(outlay)}
      <li>
        {#if price === null}
          <span class="grow">{name}</span>
          <Stepper
            label="{name}’s share"
            text={amountText(currency, amount)}
            onlower={amount > 0 && (() => (form.amounts[id] = amount - 1))}
            onraise={() => (form.amounts[id] = amount + 1)}
          />
        {:else}
          <label class="grow">
            <input
              type="radio"
              name="payer"
              required
              checked={amount > 0}
              onchange={() => (form.amounts = { [id]: price })}
            />
            {name}
          </label>
        {/if}
      </li>
    {:else}
      <li class="muted">Add a player character first.</li>
    {/each}
  </ul>
</Dialog>
