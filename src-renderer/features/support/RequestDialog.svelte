<!-- @component Records who asks for what, and can grant it at once. -->
<script lang="ts">
  import { z } from 'zod';
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from '../equipment/CountField.svelte';
  import HolderSelect from '../equipment/HolderSelect.svelte';
  import ItemPicker from '../equipment/ItemPicker.svelte';
  import MissionSelect from '../equipment/MissionSelect.svelte';
  import SupportTerms from './SupportTerms.svelte';

  const kinds = [
    { id: 'support', name: 'A support' },
    { id: 'item', name: 'Equipment' },
    { id: 'other', name: 'Something else' },
  ] as const;

  interface Props {
    start: {
      kind?: (typeof kinds)[number]['id'];
      holderId?: number;
      item?: CatalogItem;
      supportId?: string;
      missionId?: number;
      sessionId?: number;
    };
    onclose: () => void;
  }
  const { start, onclose }: Props = $props();

  const options = live('support/options');
  const supports = $derived(options.value?.supports.filter(({ withdrawn }) => !withdrawn) ?? []);
  const form = draft(
    () => ['request', start.holderId, start.item?.id, start.supportId, start.missionId, start.sessionId],
    () => ({
      kind: z.enum(kinds.map(({ id }) => id)).default(start.kind ?? (start.item ? 'item' : 'support')),
      holderId: start.holderId ?? PARTY,
      itemId: start.item?.id ?? '',
      supportId: start.supportId ?? '',
      missionId: start.missionId as number | null | undefined,
      what: '',
      quantity: 1,
      note: '',
      grant: false,
    }),
  );
  let missions = $state<MissionSelect>();
  const support = $derived(supports.find(({ id }) => id === form.supportId) ?? supports[0]);

  async function submit(): Promise<void> {
    const { kind, holderId, itemId, quantity, what, note, grant } = form;
    const wanted = {
      support: { supportId: support?.id },
      item: { itemId, quantity },
      other: { what },
    }[kind];
    const characterId = holderId === PARTY ? null : holderId;
    const occasion = { missionId: missions?.missionId(), sessionId: start.sessionId };
    if (await spend(form, run('support/request', { ...wanted, ...occasion, characterId, note, grant })))
      onclose();
  }
</script>

<Dialog
  draft={form}
  title="New request"
  confirm={form.grant ? 'Grant' : 'Request'}
  onsubmit={submit}
  {onclose}
>
  <div class="row fields">
    <HolderSelect label="Who asks" bind:value={form.holderId} />
    <MissionSelect bind:this={missions} sessionId={start.sessionId} bind:value={form.missionId} />
  </div>
  <Choice label="For what" options={kinds} value={form.kind} onchange={(kind) => (form.kind = kind)} />
  {#if form.kind === 'item'}
    <ItemPicker bind:itemId={form.itemId} />
  {:else if form.kind === 'other'}
    <label class="field"><span>What</span><input required bind:value={form.what} /></label>
  {:else}
    <label class="field">
      <span>Support</span>
      <select
        required
        aria-label="Support"
        bind:value={() => support?.id ?? '', (id) => (form.supportId = id)}
      >
        {#each supports as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    {#if support}<div><SupportTerms {support} /></div>{/if}
  {/if}
  <div class="row fields">
    {#if form.kind === 'item'}<CountField label="Quantity" required bind:value={form.quantity} />{/if}
    <label class="field grow"><span>Note</span><input bind:value={form.note} /></label>
  </div>
  <label><input type="checkbox" bind:checked={form.grant} /> Grant it at once</label>
</Dialog>
