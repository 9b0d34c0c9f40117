<!-- @component Whether a note is meant for everyone, or only for those who are ticked. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Ticks from '../missions/Ticks.svelte';
  import type { EditNote, OpenNote } from './note.ts';

  const { note, edit }: { note: OpenNote; edit: EditNote } = $props();

  const readers = live('audience/list', () => ({ including: note.recipients }));
</script>

{#if note.audience === 'only'}
  <div class="row">
    <small class="muted">Only for</small>
    <Ticks
      label="Recipients"
      options={readers.value ?? []}
      bind:ticked={() => note.recipients, (recipients) => edit({ audience: 'only', recipients })}
    />
    <button class="small" onclick={() => edit({ audience: 'everyone' })}>For everyone</button>
    {#if note.recipients.length === 0}<small class="muted">Nobody gets it until you tick a name.</small>{/if}
  </div>
{:else if readers.value?.length}
  <div class="row">
    <small class="muted">Meant for</small> everyone
    <button class="small" onclick={() => edit({ audience: 'only' })}>Only for some…</button>
  </div>
{/if}
