<!-- @component What the GM can set off at any moment. -->
<script lang="ts">
  import { fieldValuesSchema, type Option } from '#shared/fight.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import type { Play } from '../encounter.ts';
  import Fields from '../Fields.svelte';

  const { id, interventions, play }: { id: number; interventions: Option[]; play: Play } = $props();

  let chosen = $state.raw<Option | null>(null);
  const form = draft(
    () => ['step-in', id, chosen?.choice.action],
    () => ({ values: fieldValuesSchema.default({}) }),
  );

  async function intervene(option: Option): Promise<void> {
    const choice = { ...form.values, ...option.choice };
    if (await spend(form, play({ kind: 'edit', edit: { kind: 'intervene', choice } }))) chosen = null;
  }

  function open(option: Option): void {
    if (option.fields.length > 0) chosen = option;
    else void intervene(option);
  }
</script>

<Menu
  small
  text="Step in"
  items={[
    ...interventions.map((option) => ({ label: option.label, run: () => open(option) })),
    { label: 'Call a halt', run: () => play({ kind: 'edit', edit: { kind: 'end', winners: [] } }) },
  ]}
/>
{#if chosen}
  {const option = $derived(chosen)}
  <Dialog
    draft={form}
    title={option.label}
    confirm="Do it"
    onsubmit={() => intervene(option)}
    onclose={() => (chosen = null)}
  >
    {#if option.hint}<p class="muted">{option.hint}</p>{/if}
    <div class="row fields">
      <Fields fields={option.fields} values={form.values} save={(values) => () => (form.values = values)} />
    </div>
  </Dialog>
{/if}
