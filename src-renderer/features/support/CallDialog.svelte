<!-- @component Spends one use of a granted support. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RequestLine } from '#main/campaign/support/listing.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { PARTY } from '#shared/ledger.ts';
  import CountField from '../equipment/CountField.svelte';
  import HolderSelect from '../equipment/HolderSelect.svelte';

  const { request, sessionId, onclose }: { request: RequestLine; sessionId?: number; onclose: () => void } =
    $props();

  const form = $state(
    untrack(() => ({
      callerId: request.callerId ?? PARTY,
      variant: request.variants[0]?.id,
      target: '',
      turn: null as number | null,
      spent: Object.fromEntries(request.stores.map(({ id }) => [id, 0])),
    })),
  );

  async function submit(): Promise<void> {
    const { callerId, turn, ...call } = form;
    const characterId = callerId === PARTY ? null : callerId;
    if (
      await run('support/use', { ...call, id: request.id, characterId, turn: turn ?? undefined, sessionId })
    )
      onclose();
  }
</script>

<Dialog title="Call {request.what}" confirm="Call it in" onsubmit={submit} {onclose}>
  <div class="row fields">
    <label class="field grow"><span>Target</span><input bind:value={form.target} /></label>
    <CountField label="Round" bind:value={form.turn} />
    <HolderSelect label="Called by" bind:value={form.callerId} />
  </div>
  {#if request.variants.length > 0}
    <Choice
      label="How"
      options={request.variants}
      value={form.variant}
      onchange={(variant) => (form.variant = variant)}
    />
    <p class="muted">{request.variants.find(({ id }) => id === form.variant)?.summary}</p>
  {/if}
  {#if request.stores.length > 0}
    <div class="row fields">
      {#each request.stores as { id, name, left } (id)}
        <CountField label="{name} ({left} left)" required min={0} max={left} bind:value={form.spent[id]} />
      {/each}
    </div>
  {/if}
</Dialog>
