<script lang="ts">
  import { HANDOUT_STYLES, handoutStyle } from '#shared/notebook.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import PicturePicker from '#renderer/ui/PicturePicker.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import type { EditNote, OpenNote } from './note.ts';

  const { note, edit }: { note: OpenNote; edit: EditNote } = $props();
</script>

<div class="settings">
  <label class="field">
    <span>Style</span>
    <select bind:value={() => note.style, (style) => edit({ style })}>
      {#each handoutStyle.options as style (style)}<option value={style}>
          {HANDOUT_STYLES[style]}
        </option>{/each}
    </select>
  </label>
  <TextField
    label="Byline"
    placeholder="Who it is from"
    value={note.byline}
    save={saveField('notes/edit', note.id, 'byline')}
  />
  <TextField
    label="Stamp"
    placeholder="Top secret"
    value={note.stamp}
    save={saveField('notes/edit', note.id, 'stamp')}
  />
  <PicturePicker label="Portrait" size={48} value={note.picture} onchange={(picture) => edit({ picture })} />
</div>

<style>
  .settings {
    display: grid;
    grid-template-columns: auto 3fr 2fr auto;
    align-items: end;
    gap: 8px;
  }
</style>
