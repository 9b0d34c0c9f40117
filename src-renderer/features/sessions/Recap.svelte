<script lang="ts">
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const id = $derived(session.id);

  function share(recapShared: boolean): void {
    void run('sessions/edit', { id, changes: { recapShared } });
  }
</script>

<Card title="Recap">
  {#snippet actions()}
    <span class="row">
      <label>
        <input type="checkbox" bind:checked={() => session.recapShared, share} /> Share with the players
      </label>
      <button class="small" onclick={() => run('sessions/recapFromLog', { id })}>
        {session.recap.trim() ? 'Add the log' : 'Start from the log'}
      </button>
    </span>
  {/snippet}
  <MarkdownEditor
    label="Recap"
    placeholder="What happened, to read out next time. %%Text like this%% stays yours when the recap is shared."
    value={session.recap}
    save={saveField('sessions/edit', id, 'recap')}
  />
</Card>
