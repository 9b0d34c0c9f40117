<!-- @component What a note is, where it is filed and who may see it. -->
<script lang="ts">
  import { NOTE_NOUNS, noteKind } from '#shared/notebook.ts';
  import FilingField from './FilingField.svelte';
  import type { EditNote, OpenNote } from './note.ts';

  const { note, folders, edit }: { note: OpenNote; folders: string[]; edit: EditNote } = $props();
</script>

<div class="row facts">
  <select class="inline" aria-label="Kind" bind:value={() => note.kind, (kind) => edit({ kind })}>
    {#each noteKind.options as kind (kind)}<option value={kind}>{NOTE_NOUNS[kind]}</option>{/each}
  </select>
  <label title="Players may know of it, and read all but its GM-only text">
    <input type="checkbox" bind:checked={() => note.shared, (shared) => edit({ shared })} /> Shared
  </label>
  {#if note.kind === 'thread'}
    <label>
      <input type="checkbox" bind:checked={() => note.closed, (closed) => edit({ closed })} /> Closed
    </label>
  {/if}
  <FilingField label="Folder" {note} field="folder" suggestions={folders} />
  <FilingField label="Tags" {note} field="tags" />
  <FilingField label="Also called" {note} field="aliases" />
</div>

<style>
  .facts {
    gap: 2px 12px;
    margin-top: -6px;
  }
</style>
