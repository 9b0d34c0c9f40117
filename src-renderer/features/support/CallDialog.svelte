<!-- @component Spends one use of a granted support. -->
<script lang="ts">
  import { z } from 'zod';
  import type { RequestLine } from '#main/campaign/support/listing.ts';
  import { amountsSchema } from '#shared/drafts.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import CountField from '../equipment/CountField.svelte';
  import HolderSelect from '../equipment/HolderSelect.svelte';

  const { request, sessionId, onclose }: { request: RequestLine; sessionId?: number; onclose: () => void } =
    $props();

  const form = draft(
    () => ['support-call', request.id],
    () => ({
      callerId: request.callerId ?? PARTY,
      variant: z.string().optional(),
      target: '',
      turn: null,
      spent: amountsSchema,
    }),
  );
  const variant = $derived(form.variant ?? request.variants[0]?.id);

  async function submit(): Promise<void> {
    const { callerId, turn, target } = form;
    const spent = Object.fromEntries(request.stores.map(({ id }) => [id, form.spent[id] ?? 0]));
    const characterId = callerId === PARTY ? null : callerId;
    const call = { id: request.id, characterId, variant, target, spent, turn: turn ?? undefined, sessionId };
    if (await spend(form, run('support/use', call))) onclose();
  }
</script>

<Dialog draft={form} title="Call {request.what}" confirm="Call it in" onsubmit={submit} {onclose}>
  <div class="row fields">
    <label class="field grow"><span>Target</span><input bind:value={form.target} /></label>
    <CountField label="Round" bind:value={form.turn} />
    <HolderSelect label="Called by" bind:value={form.callerId} />
  </div>
  {#if request.variants.length > 0}
    <Choice
      label="How"
      options={request.variants}
      value={variant}
      onchange={(variant) => (form.variant = variant)}
    />
    <p class="muted">{request.variants.find(({ id }) => id === variant)?.summary}</p>
  {/if}
  {#if request.stores.length > 0}
    <div class="row fields">
      {#each request.stores as { id, name, left } (id)}
        <CountField
          label="{name} ({left} left)"
          required
          min={0}
          max={left}
          bind:value={
            () => (id in form.spent ? form.spent[id] : 0), (count) => (form.spent[id] = count ?? null)
          }
        />
      {/each}
    </div>
  {/if}
</Dialog>
