<!-- @component Makes an item of the GM's own, from nothing or as a copy, or changes one. -->
<script lang="ts">
  import { z } from 'zod';
  import { copyName } from '#shared/fields.ts';
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { MONEY } from '#shared/currency.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from './CountField.svelte';

  const {
    item,
    copy = false,
    onclose,
  }: { item?: CatalogItem; copy?: boolean; onclose: () => void } = $props();

  const money = campaign().currencyById(MONEY);
  const catalog = live('catalog/list');
  const stats = live('catalog/form', () => ({ itemId: item?.id }));
  const changing = $derived(copy ? undefined : item);
  const form = draft(
    () => ['item', item?.id, copy],
    () => ({
      name: item && copy ? copyName(item.name) : (item?.name ?? ''),
      category: item?.category ?? '',
      summary: item?.summary ?? '',
      price: item?.price ?? null,
      magazine: item?.magazine ?? null,
      wearable: item?.wearable ?? false,
      ammunition: item?.ammunition ?? false,
      requisition: item?.requisition ?? false,
      values: z.record(z.string(), z.union([z.string(), z.boolean()])).default({}),
    }),
  );

  async function submit(): Promise<void> {
    const { values, ...fields } = form;
    const changes = { ...fields, category: form.category.trim() || undefined };
    const saving = changing
      ? run('catalog/edit', { itemId: changing.id, changes, values })
      : run('catalog/add', { ...changes, copyOf: item?.id, values });
    if ((await spend(form, saving)) !== undefined) onclose();
  }
</script>

<Dialog
  draft={form}
  wide
  title={changing ? `Change ${changing.name}` : 'New item'}
  confirm={changing ? 'Change' : 'Add item'}
  onsubmit={submit}
  {onclose}
>
  <div class="row fields">
    <label class="field grow"><span>Name</span><input required bind:value={form.name} /></label>
    <label class="field">
      <span>Category</span><input list="item-categories" bind:value={form.category} />
    </label>
    <datalist id="item-categories">
      {#each new Set(catalog.value?.map(({ category }) => category)) as name (name)}<option>
          {name}
        </option>{/each}
    </datalist>
    <AmountInput label="Price" placeholder="unknown" currency={money} bind:value={form.price} />
    <CountField label="Rounds held" bind:value={form.magazine} />
  </div>
  <label class="field"><span>Remarks</span><input bind:value={form.summary} /></label>
  <div class="row ticks">
    <label><input type="checkbox" bind:checked={form.wearable} /> Can be worn</label>
    <label><input type="checkbox" bind:checked={form.ammunition} /> Reloads a weapon</label>
    <label><input type="checkbox" bind:checked={form.requisition} /> Usually requisitioned</label>
  </div>
  {#if stats.value?.fields.length}
    <h3>Game statistics <span class="muted">(leave blank what does not apply)</span></h3>
    <div class="stats">
      {#each stats.value.fields as { id, name, kind, choices } (id)}
        {const value = $derived(form.values[id] ?? stats.value.values[id])}
        <label class={{ field: kind !== 'flag' }}>
          {#if kind === 'flag'}
            <input
              type="checkbox"
              bind:checked={() => value === true, (ticked) => (form.values[id] = ticked)}
            />
            {name}
          {:else if kind === 'choice'}
            <span>{name}</span>
            <select bind:value={() => value, (choice) => (form.values[id] = choice ?? '')}>
              <option value=""></option>
              {#each choices ?? [] as choice (choice.id)}<option value={choice.id}>
                  {choice.name}
                </option>{/each}
            </select>
          {:else}
            <span>{name}</span>
            <input
              placeholder={kind === 'dice' ? 'such as 3D+1' : ''}
              bind:value={() => value, (text) => (form.values[id] = text ?? '')}
            />
          {/if}
        </label>
      {/each}
    </div>
  {/if}
</Dialog>

<style>
  .ticks {
    column-gap: 18px;
  }

  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    align-items: end;
    gap: 8px;
  }

  .stats label {
    min-height: 30px;
  }
</style>
