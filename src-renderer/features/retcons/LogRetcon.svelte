<!-- @component Rewrites or strikes out a line of a past session's log, or with no `id` adds one. -->
<script lang="ts" module>
  export interface Line {
    id: number | null;
    text: string;
  }
</script>

<script lang="ts">
  import type { ShownSession } from '../sessions/session.ts';
  import RetconDialog from './RetconDialog.svelte';

  const { session, line, onclose }: { session: ShownSession; line: Line; onclose: () => void } = $props();

  let text = $derived(line.text);
</script>

<RetconDialog {session} change={text === line.text ? null : { kind: 'log', lineId: line.id, text }} {onclose}>
  <label class="field">
    <span>The line{line.id ? ', or nothing to strike it out' : ''}</span>
    <textarea bind:value={text}></textarea>
  </label>
</RetconDialog>
