import type { InputOf } from '#main/api/table.ts';
import { NOTE_NOUNS } from '#shared/notebook.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';
import { askForText } from '#renderer/ui/question.svelte.ts';

/** Makes a note and opens it, asking for its name if none is given. */
export async function startNote(fields: Partial<InputOf<'notes/create'>>): Promise<void> {
  const title = `New ${NOTE_NOUNS[fields.kind ?? 'lore'].toLowerCase()}`;
  const name =
    fields.name ??
    (await askForText({ key: ['note', fields.kind], title, label: 'Name', confirm: 'Create' }));
  const note = name && (await run('notes/create', { ...fields, name }));
  if (note) go(`#/notebook/${note.id}`);
}
