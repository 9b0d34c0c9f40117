<!-- @component Opens the dialog that changes an entry, or with no `id` adds one. -->
<script lang="ts">
  import { formValuesSchema, type Shelf } from '#shared/homebrew.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import ItemDialog from '../equipment/ItemDialog.svelte';
  import SupportDialog from '../support/SupportDialog.svelte';
  import Fields from './Fields.svelte';
  import { SHELVES } from './shelves.ts';

  const { shelf, id, onclose }: { shelf: Shelf; id?: string; onclose: () => void } = $props();
  const catalog = live('catalog/list', () => (shelf === 'items' ? {} : null));
  const options = live('support/options', () => (shelf === 'supports' ? {} : null));
  const described = live('homebrew/form', () =>
    shelf === 'items' || shelf === 'supports' ? null : { shelf, id },
  );
  const form = draft(
    () => ['homebrew', shelf, id],
    () => ({ changes: formValuesSchema.default({}) }),
  );

  async function submit(): Promise<void> {
    if (await spend(form, run('homebrew/save', { shelf, id, values: form.changes }))) onclose();
  }
</script>

{#if catalog.value}
  <ItemDialog item={catalog.value.find((item) => item.id === id)} {onclose} />
{:else if options.value}
  <SupportDialog support={options.value.supports.find((support) => support.id === id)} {onclose} />
{:else if described.value}
  {const { sections, values } = $derived(described.value)}
  <Dialog
    draft={form}
    wide
    title={id ? `Change ${values.name}` : `New ${SHELVES[shelf].noun}`}
    confirm={id ? 'Change' : 'Add'}
    onsubmit={submit}
    {onclose}
  >
    {#each sections as { title, note, fields }, at (at)}
      {#if title}<h3>{title} <span class="muted">{note}</span></h3>{/if}
      <Fields
        {fields}
        values={{ ...values, ...form.changes }}
        save={(field, value) => () => (form.changes = { ...form.changes, [field]: value })}
      />
    {/each}
  </Dialog>
{/if}

<style>
  span {
    font-weight: normal;
  }
</style>
