<!-- @component Chooses which homebrew goes in a pack, and saves it. -->
<script lang="ts">
  import { z } from 'zod';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { saveExport } from './save-export.ts';

  const { onclose }: { onclose: () => void } = $props();
  const contents = live('export/packContents');
  const { about } = campaign();
  const form = draft(
    () => ['pack'],
    () => ({
      name: `${about.name} homebrew`,
      withGame: true,
      leftOut: z.record(z.string(), z.boolean()).default({}),
    }),
  );
  const kinds = $derived(
    contents.value?.kinds.map(({ kind }) => kind).filter((kind) => !form.leftOut[kind]) ?? [],
  );

  async function submit(): Promise<void> {
    if (await spend(form, saveExport('export/pack', { name: form.name, kinds, withGame: form.withGame })))
      onclose();
  }
</script>

<Dialog
  draft={form}
  title="Share as a pack"
  confirm="Save pack"
  disabled={kinds.length === 0 && !(form.withGame && contents.value?.ownGame)}
  onsubmit={submit}
  {onclose}
>
  <label class="field"><span>Name of the pack</span><input required bind:value={form.name} /></label>
  {#if contents.value}
    {#if contents.value.ownGame}
      <label>
        <input type="checkbox" bind:checked={form.withGame} /> The rules of {contents.value.ownGame}
      </label>
    {/if}
    {#each contents.value.kinds as { kind, name, count } (kind)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => !form.leftOut[kind], (ticked) => (form.leftOut[kind] = !ticked)}
        />
        {name} <span class="muted">{count}</span>
      </label>
    {/each}
    <p class="muted">
      {contents.value.kinds.length > 0 || contents.value.ownGame
        ? 'Whatever these need, such as a template’s kit, goes with them.'
        : 'There is no homebrew yet. Add or change something first.'}
    </p>
  {/if}
</Dialog>
