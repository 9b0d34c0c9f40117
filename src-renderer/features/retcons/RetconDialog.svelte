<!-- @component Previews one amendment and asks why. Its children are the fields that make the `change`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Amendment } from '#shared/retcons.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Effects from '#renderer/ui/Effects.svelte';

  interface Props {
    session: { id: number; number: number };
    /** Null while its fields are not filled in. */
    change: Amendment | null;
    onclose: () => void;
    children?: Snippet;
  }
  const { session, change, onclose, children }: Props = $props();

  let reason = $state('');
  const preview = live('retcons/preview', () => change && { sessionId: session.id, change });

  async function apply(): Promise<void> {
    if (change && (await run('retcons/apply', { sessionId: session.id, change, reason }))) onclose();
  }
</script>

<Dialog
  wide
  title="Amend session {session.number}"
  confirm="Amend"
  disabled={!change || !preview.value}
  onsubmit={apply}
  {onclose}
>
  {@render children?.()}
  <label class="field">
    <span>Reason</span><input required pattern=".*\S.*" maxlength="400" bind:value={reason} />
  </label>
  {#if preview.value}<h3>{preview.value.summary}. As things stand today:</h3>{/if}
  <Effects {preview} />
</Dialog>
