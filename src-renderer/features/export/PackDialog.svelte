<!-- @component Chooses which homebrew goes in a pack, and saves it. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { saveExport } from './save-export.ts';

  const { onclose }: { onclose: () => void } = $props();
  const contents = live('export/packContents');
  let name = $state(`${campaign().about.name} homebrew`);
  let withGame = $state(true);
  const leftOut = $state<Record<string, boolean>>({});
  const kinds = $derived(
    contents.value?.kinds.map(({ kind }) => kind).filter((kind) => !leftOut[kind]) ?? [],
  );

  async function submit(): Promise<void> {
    if (await saveExport('export/pack', { name, kinds, withGame })) onclose();
  }
</script>

<Dialog
  title="Share as a pack"
  confirm="Save pack"
  disabled={kinds.length === 0 && !(withGame && contents.value?.ownGame)}
  onsubmit={submit}
  {onclose}
>
  <label class="field"><span>Name of the pack</span><input required bind:value={name} /></label>
  {#if contents.value}
    {#if contents.value.ownGame}
      <label><input type="checkbox" bind:checked={withGame} /> The rules of {contents.value.ownGame}</label>
    {/if}
    {#each contents.value.kinds as { kind, name, count } (kind)}
      <label>
        <input type="checkbox" bind:checked={() => !leftOut[kind], (ticked) => (leftOut[kind] = !ticked)} />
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
