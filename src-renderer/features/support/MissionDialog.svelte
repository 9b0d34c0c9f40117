<!-- @component Moves a request to any mission, even one that has ended. -->
<script lang="ts">
  import type { RequestLine } from '#main/campaign/support/listing.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  const { request, onclose }: { request: RequestLine; onclose: () => void } = $props();

  const options = live('support/options');
  const items = $derived(
    (options.value?.missions ?? [])
      .map(({ id, name, state }) => ({ id, name, heading: state === 'ended' ? 'Ended' : '' }))
      .sort((a, b) => a.heading.length - b.heading.length),
  );
  const form = draft(
    () => ['request-mission', request.id],
    () => ({ missionId: request.missionId }),
  );
  const { missionId } = $derived(form);

  async function submit(): Promise<void> {
    if (
      missionId === request.missionId ||
      (await spend(form, run('support/edit', { id: request.id, changes: { missionId } }))) !== undefined
    )
      onclose();
  }
</script>

<Dialog draft={form} title="The mission for {request.what}" confirm="Move it" onsubmit={submit} {onclose}>
  <label class="field">
    <span>Mission</span>
    <select aria-label="Mission" bind:value={() => missionId, (chosen) => (form.missionId = chosen)}>
      <option value={null}>No mission</option>
      <LongOptions {items} chosen={missionId} />
    </select>
  </label>
  <p class="muted">Whatever it took from an allowance, and any items that it issued, move with it.</p>
</Dialog>
