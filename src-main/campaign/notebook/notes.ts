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
  audience: 'everyone',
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

/** The audience and its recipients, when either is given without the other. */
export function addressing({ audience, recipients }: Changes<Note>): Changes<Note> {
  if (recipients?.length) return { audience: 'only' };
  if (audience === 'everyone') return { recipients: [] };
  return recipients && !audience ? { audience: 'everyone' } : {};
}

/** A note keeps what another kind gave it, but only what its own kind shows the GM may reach players. */
export function shownParts(note: Note): Pick<Note, 'closed' | 'style' | 'byline' | 'stamp' | 'picture'> {
  const { style, byline, stamp } = note.kind === 'handout' ? note : BLANK;
  const picture = note.kind === 'handout' || note.kind === 'map' ? note.picture : null;
  return { closed: note.kind === 'thread' && note.closed, style, byline, stamp, picture };
}

export function createNote(file: CampaignFile, { name, kind, ...given }: NewNote): Note {
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
  return tidyNote(
    file,
    notes.insert(file, { ...BLANK, ...Object.fromEntries(chosen), ...addressing(given), name, kind }),
  );
}

export function openThreads(file: CampaignFile): Note[] {
  return notes.where(file, `kind = 'thread' AND NOT closed ORDER BY id`);
}

export function handoutsOf(file: CampaignFile): Note[] {
  return notes.where(file, `kind = 'handout' ORDER BY id`);
}
