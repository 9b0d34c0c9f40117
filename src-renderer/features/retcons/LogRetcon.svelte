<!-- @component Rewrites or strikes out a line of a past session's log, or with no `id` adds one. -->
<script lang="ts" module>
  export interface Line {
    id: number | null;
    text: string;
  }
</script>

<script lang="ts">
  import { draft, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import type { ShownSession } from '../sessions/session.ts';
  import RetconDialog from './RetconDialog.svelte';

  const { session, line, onclose }: { session: ShownSession; line: Line; onclose: () => void } = $props();

  const about: DraftKey = $derived(['amend-log', line.id]);
  const form = draft(
    () => [...about, session.id],
    () => ({ text: line.text }),
  );
  const { text } = $derived(form);
</script>

<RetconDialog
  {session}
  {about}
  fields={form}
  change={text === line.text ? null : { kind: 'log', lineId: line.id, text }}
  {onclose}
>
  <label class="field">
    <span>The line{line.id ? ', or nothing to strike it out' : ''}</span>
    <textarea bind:value={form.text}></textarea>
  </label>
</RetconDialog>
