<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { sessionName } from '#shared/sessions.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { dayText } from '#renderer/ui/format.ts';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import { stateNames } from '../sessions/session.ts';

  const { entry }: { entry: ResultOf<'timeline/list'>[number] } = $props();

  const id = $derived(entry.id);
  let hasNotes = $state(false);

  $effect(() => {
    if (entry.kind === 'event' && entry.body) hasNotes = true;
  });
</script>

<div class="date">
  {#if entry.kind === 'session' || entry.kind === 'event'}
    <TextField
      inline
      label="In-world date"
      placeholder="Add a date"
      value={entry.worldDate}
      save={saveField(entry.kind === 'event' ? 'timeline/edit' : 'sessions/edit', id, 'worldDate')}
    />
  {/if}
</div>
<div class="grow what {entry.kind}">
  {#if entry.kind === 'session'}
    <div class="row">
      <a class="grow" href="#/sessions/{id}"><b>{sessionName(entry)}</b></a>
      {#if entry.state !== 'played'}<span class="pill">{stateNames[entry.state]}</span>{/if}
      <span class="muted">{dayText(entry.date)}</span>
    </div>
  {:else if entry.kind !== 'event'}
    <div class="row">
      <a class="grow" href="#/characters/{entry.characterId}">{entry.name}</a>
      <span class="muted">{entry.number > 0 ? `In session ${entry.number}` : 'Before play began'}</span>
    </div>
  {:else}
    {const shared = $derived(entry.shared)}
    <div class="row">
      <span class="grow">
        <TextField inline label="Event" value={entry.name} save={saveField('timeline/edit', id, 'name')} />
      </span>
      {#if shared}<span class="pill">shared</span>{/if}
      <Menu
        small
        label="More for {entry.name}"
        items={[
          !hasNotes && { label: 'Add notes', run: () => (hasNotes = true) },
          { label: 'Move later', run: () => run('timeline/move', { id, direction: 'later' }) },
          { label: 'Move earlier', run: () => run('timeline/move', { id, direction: 'earlier' }) },
          {
            label: shared ? 'Keep from the players' : 'Share with the players',
            run: () => run('timeline/edit', { id, changes: { shared: !shared } }),
          },
          { label: 'Delete', danger: true, run: () => run('timeline/delete', { id }) },
        ]}
      />
    </div>
    {#if hasNotes}
      <div class="muted">
        <MarkdownEditor
          look="inline"
          label="Notes"
          placeholder="Notes"
          value={entry.body}
          save={saveField('timeline/edit', id, 'body')}
        />
      </div>
    {/if}
  {/if}
</div>

<style>
  .date {
    align-self: start;
    width: 140px;
  }
  .what {
    padding-left: 10px;
    border-left: 3px solid var(--line);
  }
  .session {
    border-color: var(--accent);
  }
</style>
