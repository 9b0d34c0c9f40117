<!-- @component Which table a row leads on to, and how often. `onsave` is given null to remove it. -->
<script lang="ts">
  import type { FollowUp } from '#shared/content/tables.ts';
  import { draft, spend, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';

  interface Props {
    key: DraftKey;
    followUp: FollowUp | undefined;
    onsave: (followUp: FollowUp | null) => Promise<null | undefined>;
    onclose: () => void;
  }
  const { key, followUp, onsave, onclose }: Props = $props();

  const tables = live('tables/list');
  const form = draft(
    () => key,
    () => ({ tableId: '', name: '', times: '1', most: null as number | null, modifier: 0, ...followUp }),
  );
  const chosen = $derived(tables.value?.find(({ id }) => id === form.tableId));

  async function save(saved: FollowUp | null): Promise<void> {
    if ((await spend(form, onsave(saved))) !== undefined) onclose();
  }
</script>

<Dialog
  draft={form}
  title="Then roll on"
  confirm="Done"
  disabled={!chosen}
  onsubmit={() => save({ ...form, name: chosen?.name ?? '' })}
  {onclose}
>
  <label class="field">
    <span>Table</span>
    <select bind:value={form.tableId}>
      {#each tables.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <div class="row fields">
    <label class="field grow">
      <span>Times: 2, 1d3, or a name from the row</span><input required bind:value={form.times} />
    </label>
    <label class="field"><span>At most</span><input type="number" min="1" bind:value={form.most} /></label>
    <label class="field">
      <span>Modifier</span><input type="number" required bind:value={form.modifier} />
    </label>
  </div>
  {#if followUp}
    <div class="row">
      {#if chosen}<a class="button small" href="#/tables/{chosen.id}" onclick={onclose}>
          Open {chosen.name}
        </a>{/if}
      <button type="button" class="small bad" onclick={() => save(null)}>Stop leading there</button>
    </div>
  {/if}
</Dialog>
