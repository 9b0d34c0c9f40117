import { noteSchema, pinSchema, type Note } from '#shared/notebook.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table, type Changes } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { findPicture, missingPicture } from '../pictures/pictures.ts';

export const notes = table('notes', 'note', noteSchema);
export const pins = table('pins', 'pin', pinSchema);

export type NewNote = Pick<Note, 'name' | 'kind'> & Changes<Note>;

const BLANK = noteSchema.omit({ id: true, name: true, kind: true, deleted: true }).parse({
  folder: '',
  tags: [],
  aliases: [],
  shared: false,
  closed: false,
  style: 'plain',
  byline: '',
  stamp: '',
  recipients: [],
  picture: null,
  body: '',
});

/** One spelling for each folder and tag, and nothing that points outside the campaign. */
export function tidyNote(file: CampaignFile, note: Note, before?: Note): Note {
  if (note.picture !== null && !findPicture(file, note.picture)) missingPicture();
  for (const id of note.recipients) if (!before?.recipients.includes(id)) characters.get(file, id);
  const folders = note.folder.split('/').map((part) => part.trim());
  const folder = folders.filter(Boolean).join('/');
  const tags = [...new Set(note.tags.map((tag) => tag.replace(/^#+\s*/, '')).filter(Boolean))];
  const isTidy = folder === note.folder && tags.join() === note.tags.join();
  return isTidy ? note : notes.update(file, note.id, { folder, tags });
}

export function createNote(file: CampaignFile, { name, kind, ...given }: NewNote): Note {
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
  return tidyNote(file, notes.insert(file, { ...BLANK, ...Object.fromEntries(chosen), name, kind }));
}

export function openThreads(file: CampaignFile): Note[] {
  return notes.where(file, `kind = 'thread' AND NOT closed ORDER BY id`);
}

export function handoutsOf(file: CampaignFile): Note[] {
  return notes.where(file, `kind = 'handout' ORDER BY id`);
}
