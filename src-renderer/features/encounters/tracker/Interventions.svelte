<!-- @component What the GM can set off at any moment. -->
<script lang="ts">
  import type { FieldValues, Option } from '#shared/fight.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import type { Play } from '../encounter.ts';
  import Fields from '../Fields.svelte';

  const { interventions, play }: { interventions: Option[]; play: Play } = $props();

  let chosen = $state.raw<Option | null>(null);
  let values = $state.raw<FieldValues>({});

  async function intervene(option: Option): Promise<void> {
    if (await play({ kind: 'edit', edit: { kind: 'intervene', choice: { ...values, ...option.choice } } }))
      chosen = null;
  }

  function open(option: Option): void {
    values = {};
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
    title={option.label}
    confirm="Do it"
    onsubmit={() => intervene(option)}
    onclose={() => (chosen = null)}
  >
    {#if option.hint}<p class="muted">{option.hint}</p>{/if}
    <div class="row fields">
      <Fields fields={option.fields} {values} onchange={(next) => (values = next)} />
    </div>
  </Dialog>
{/if}
