<script lang="ts">
  import { Eye } from 'lucide';
  import type { ResultOf } from '#main/api/table.ts';
  import { NOTE_NOUNS, noteKind, type NoteKind } from '#shared/notebook.ts';
  import type { Audience } from '#shared/records.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import ShowMore from '#renderer/ui/ShowMore.svelte';
  import FolderHeading from './FolderHeading.svelte';
  import { KINDS } from './kinds.ts';
  import { startNote } from './start-note.ts';

  interface Props {
    current: number | undefined;
    facets: ResultOf<'notes/facets'> | undefined;
    startKind: NoteKind | undefined;
    audience: Audience | 'gm';
    onimport: () => void;
  }
  const { current, facets, startKind, audience, onimport }: Props = $props();

  const PAGE = 40;

  let filter = $state({ text: '', kind: undefined as NoteKind | undefined, within: '' });
  let limit = $state(PAGE);
  $effect(() => {
    if (startKind) filter.kind = startKind;
  });

  const places = $derived([
    ...(facets?.folders ?? []).map((name) => ({ id: `/${name}`, name })),
    ...(facets?.tags ?? []).map((name) => ({ id: `#${name}`, name: `#${name}` })),
  ]);
  const tag = $derived(filter.within.startsWith('#') ? filter.within.slice(1) : undefined);
  const folder = $derived(filter.within.startsWith('/') ? filter.within.slice(1) : undefined);
  const list = live('notes/list', () => ({
    text: filter.text,
    kind: filter.kind,
    tag,
    folder,
    limit,
    knownTo: audience === 'gm' ? undefined : audience,
  }));
  const notes = $derived(list.value?.notes ?? []);
</script>

<aside aria-label="Notes">
  <header class="row">
    <h1 class="grow">Notebook</h1>
    <Menu
      text="New"
      items={[
        ...noteKind.options.map((kind) => ({
          label: NOTE_NOUNS[kind],
          run: () => startNote({ kind, folder, tags: tag ? [tag] : [] }),
        })),
        { label: 'Import Markdown…', run: onimport },
      ]}
    />
  </header>
  <div class="filters">
    <input
      type="search"
      aria-label="Search the notebook"
      placeholder="Search"
      bind:value={filter.text}
      onkeydown={({ key }) => key === 'Enter' && notes[0] && go(`#/notebook/${notes[0].id}`)}
    />
    <select aria-label="Kind of note" bind:value={filter.kind}>
      <option value={undefined}>All kinds</option>
      {#each noteKind.options as kind (kind)}<option value={kind}>{KINDS[kind].plural}</option>{/each}
    </select>
    <select aria-label="Folder or tag" bind:value={filter.within}>
      <option value="">Anywhere</option>
      <LongOptions items={places} chosen={filter.within} />
    </select>
  </div>
  <div class="notes">
    {#each notes as note, at (note.id)}
      {#if note.folder !== (notes[at - 1]?.folder ?? '')}
        <FolderHeading folder={note.folder} onopen={() => (filter.within = `/${note.folder}`)} />
      {/if}
      <a
        href="#/notebook/{note.id}"
        aria-current={note.id === current ? 'page' : undefined}
        title="{NOTE_NOUNS[note.kind]}{note.closed ? ', closed' : ''}{note.shared
          ? ', shared'
          : ''}: {note.name}"
      >
        <Icon of={KINDS[note.kind].icon} />
        <span class={['grow ellipsis', { closed: note.closed }]}>{note.name}</span>
        {#if note.shared}<Icon of={Eye} size={13} />{/if}
      </a>
    {:else}
      {#if list.value && facets?.kinds.length}<p class="muted">Nothing matches.</p>{/if}
    {/each}
    {#if list.value?.more}
      <ShowMore shown={notes.length} onmore={() => (limit += PAGE * 5)} />
    {/if}
  </div>
  {#if filter.kind === 'handout' && notes.length > 0}
    <a class="button print" href="#/print/handouts?ids={notes.map(({ id }) => id).join()}">Print these</a>
  {/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 8px;
    width: 232px;
    padding-top: 16px;
    border-right: 1px solid var(--line);
  }
  header,
  .filters {
    padding-inline: 14px 10px;
  }
  .filters {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  input {
    grid-column: span 2;
  }
  select {
    padding-inline: 3px;
  }
  .notes {
    flex: 1;
    padding: 2px 6px 10px 8px;
    overflow-y: auto;
  }
  .notes a {
    display: flex;
    align-items: center;
    gap: 7px;
    padding: 3px 6px;
    border-radius: 6px;
    color: inherit;
    text-decoration: none;
  }
  .notes a:is(:hover, [aria-current]) {
    background: var(--hover);
  }
  [aria-current] {
    font-weight: 600;
  }
  .notes a :global(svg) {
    flex: none;
    color: var(--muted);
  }
  .closed {
    color: var(--muted);
    text-decoration: line-through;
  }
  p {
    padding: 3px 6px;
  }
  .print {
    margin: 0 10px 10px 14px;
  }
</style>
