<script lang="ts">
  import type { Audience } from '#shared/records.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { flushTyping } from '#renderer/api/unsaved.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import ShowButton from '../player-screen/ShowButton.svelte';
  import GivenTo from './GivenTo.svelte';
  import HandoutSettings from './HandoutSettings.svelte';
  import HiddenLinks from './HiddenLinks.svelte';
  import { KINDS } from './kinds.ts';
  import MapEditor from './MapEditor.svelte';
  import type { EditNote } from './note.ts';
  import NoteAudience from './NoteAudience.svelte';
  import NoteFacts from './NoteFacts.svelte';
  import PlayersNote from './PlayersNote.svelte';

  let {
    id,
    folders,
    audience = $bindable(),
  }: { id: number; folders: string[]; audience: Audience | 'gm' } = $props();

  const query = live('notes/get', () => ({ id }));

  const edit: EditNote = (changes) => run('notes/edit', { id, changes }, { quiet: true });

  async function switchView(): Promise<void> {
    await flushTyping();
    audience = audience === 'gm' ? 'party' : 'gm';
  }

  async function duplicate(): Promise<void> {
    const copy = await run('notes/duplicate', { id });
    if (copy) go(`#/notebook/${copy.id}`);
  }

  async function remove(): Promise<void> {
    if ((await run('notes/delete', { id })) !== undefined) go('#/notebook');
  }
</script>

<Loaded {query}>
  {#snippet children(note)}
    <header class="row">
      <div class="name">
        {#if audience === 'gm'}
          <TextField label="Name" inline value={note.name} save={saveField('notes/edit', id, 'name')} />
        {/if}
      </div>
      {#if note.kind === 'handout'}<a class="button primary" href="#/print/handouts?ids={id}">Print</a>{/if}
      {#if note.kind === 'map' && note.picture}<a class="button" href="#/print/maps?ids={id}">Print</a>{/if}
      <ShowButton icon shown={{ kind: 'note', id }} />
      <button role="switch" aria-checked={audience !== 'gm'} onclick={switchView}>See as players</button>
      <Menu
        label="More for this note"
        items={[
          { label: 'Duplicate', run: duplicate },
          { label: 'Delete', run: remove, danger: true },
        ]}
      />
    </header>
    {#if audience === 'gm'}
      <NoteFacts {note} {folders} {edit} />
      {#if note.kind === 'handout'}<HandoutSettings {note} {edit} />{/if}
      {#if note.kind === 'handout' || note.audience === 'only'}<NoteAudience {note} {edit} />{/if}
      {#if note.kind === 'handout'}<GivenTo {id} />{/if}
      {#if note.kind === 'map'}<MapEditor map={note} {edit} />{/if}
      <MarkdownEditor
        label="Text"
        look={note.kind === 'map' ? 'box' : 'page'}
        value={note.body}
        save={saveField('notes/edit', id, 'body')}
        placeholder="{KINDS[note.kind].prompt} Type [[ to link to anything."
      />
      {#if note.shared || note.kind === 'handout'}<HiddenLinks text={note.body} />{/if}
      <Backlinks kind="note" {id} />
    {:else}
      <PlayersNote {id} bind:audience />
    {/if}
  {/snippet}
</Loaded>

<style>
  .name {
    flex: 1 1 auto;
    min-width: 0;
    min-height: 36px;
    font: 600 28px/1.1 var(--display);
  }
  .name :global(input) {
    text-overflow: ellipsis;
  }
  .name :global(.notice) {
    font: 14px var(--text);
  }
  [aria-checked='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
