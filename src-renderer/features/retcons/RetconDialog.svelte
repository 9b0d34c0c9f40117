<!-- @component Previews one amendment and asks why. Its children are the fields that make the `change`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Amendment } from '#shared/retcons.ts';
  import { draft, spend, type Draft, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Effects from '#renderer/ui/Effects.svelte';

  interface Props {
    session: { id: number; number: number };
    /** Null while its fields are not filled in. */
    change: Amendment | null;
    /** What tells this amendment from the session's others. Without it, the `change` does. */
    about?: DraftKey;
    /** What is typed in its children. */
    fields?: Draft;
    onclose: () => void;
    children?: Snippet;
  }
  const { session, change, about, fields, onclose, children }: Props = $props();

  const form = draft(
    () => ['amendment', session.id, ...(about ?? [JSON.stringify(change)])],
    () => ({ reason: '' }),
  );
  const preview = live('retcons/preview', () => change && { sessionId: session.id, change });

  async function apply(): Promise<void> {
    if (!change) return;
    const applying = spend(form, run('retcons/apply', { sessionId: session.id, change, ...form }));
    if (await (fields ? spend(fields, applying) : applying)) onclose();
  }
</script>

<Dialog
  draft={fields ? [form, fields] : form}
  wide
  title="Amend session {session.number}"
  confirm="Amend"
  disabled={!change || !preview.value}
  onsubmit={apply}
  {onclose}
>
  {@render children?.()}
  <label class="field">
    <span>Reason</span><input required pattern=".*\S.*" maxlength="400" bind:value={form.reason} />
  </label>
  {#if preview.value}<h3>{preview.value.summary}. As things stand today:</h3>{/if}
  <Effects {preview} />
</Dialog>
