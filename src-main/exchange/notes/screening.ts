import type { Note } from '#shared/notebook.ts';
import type { Hiding } from '../hiding.ts';
import { withoutGmTitle, type NoteFile } from './read-note.ts';
import { withheld } from './reimport.ts';

/** A note's fields as they are stored. One that its file hides is GM-only, and for nobody, if players would get it. */
export function screened(
  hiding: Hiding,
  { fields: given, hiddenBecause }: NoteFile,
  before: Note | undefined,
): NoteFile['fields'] {
  const fields = { ...given };
  for (const line of ['name', 'byline', 'stamp'] as const)
    if (given[line]) fields[line] = hiding.screen(given[line]);
  const { kind, shared, body } = { ...before, ...fields };
  if (!hiddenBecause || (kind !== 'handout' && !shared)) return { ...fields, body: hiding.screen(body) };
  const text = withoutGmTitle(body);
  return hiding.holdsBack('All of its text', hiddenBecause)
    ? { ...fields, ...withheld(kind), body: `> [!gm]\n${text.replace(/^/gm, '> ')}` }
    : { ...fields, body: hiding.screen(text) };
}
