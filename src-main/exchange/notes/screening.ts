import type { Note } from '#shared/notebook.ts';
import type { Hiding } from '../hiding.ts';
import type { NoteFile } from './read-note.ts';

/** A note's fields as they are stored. One that its file hides is GM-only throughout if players would get it. */
export function screened(
  hiding: Hiding,
  { fields, hiddenBecause }: NoteFile,
  before: Note | undefined,
): NoteFile['fields'] {
  const { kind, shared, body } = { ...before, ...fields };
  const reachesPlayers = kind === 'handout' || shared === true;
  const isHeld = hiddenBecause && reachesPlayers && hiding.holdsBack('All of its text', hiddenBecause);
  return { ...fields, body: isHeld ? `> [!gm]\n${body.replace(/^/gm, '> ')}` : hiding.screen(body) };
}
