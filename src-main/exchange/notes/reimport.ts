import { withoutSecrets } from '#shared/markdown/parse.ts';
import { secretsIn } from '#shared/markdown/secrets.ts';
import type { Note } from '#shared/notebook.ts';
import { wordsOf } from '#main/campaign/search/words.ts';
import type { NoteFile } from './read-note.ts';

type Fields = NoteFile['fields'];
type Texts = Partial<Pick<Note, 'name' | 'byline' | 'stamp' | 'body'>>;

function textsOf({ name = '', byline = '', stamp = '', body = '' }: Texts): string[] {
  return [name, byline, stamp, body];
}

/** Whether a line that the note hides is in the open in the file. */
function unmarks(before: Note, fields: Fields): boolean {
  const hidden = textsOf(before).flatMap((text) => secretsIn(text).flatMap(({ inner }) => inner.split('\n')));
  if (hidden.length === 0 || textsOf(before).join() === textsOf({ ...before, ...fields }).join())
    return false;
  const [was = '', is = ''] = [before, fields].map(
    (texts) => ` ${wordsOf(textsOf(texts).map(withoutSecrets).join(' '))} `,
  );
  const open = new Set(is.split(' '));
  return [...new Set(hidden.map(wordsOf))]
    .filter((line) => line !== '' && line.split(' ').every((word) => open.has(word)))
    .some((line) => is.split(` ${line} `).length > was.split(` ${line} `).length);
}

/** What takes a note away from every player. */
export function withheld(kind: Note['kind'] | undefined): Partial<Note> {
  return { shared: false, ...(kind === 'handout' && { audience: 'only', recipients: [] }) };
}

/** A file imported over a note knows nothing of what the GM has held back since, so it never shows players more. */
export function keptBack(before: Note, fields: Fields): { changes: Partial<Note>; remarks: string[] } {
  if ((before.shared || before.kind === 'handout') && unmarks(before, fields)) {
    const isHandout = (fields.kind ?? before.kind) === 'handout';
    return {
      changes: withheld(fields.kind ?? before.kind),
      remarks: [
        `The file does not hide all that this note hid, so it is now ${isHandout ? 'for nobody' : 'not shared'}. Read it before players do.`,
      ],
    };
  }
  return fields.shared && !before.shared
    ? {
        changes: { shared: false },
        remarks: ['The file says that it is shared. It stays yours alone until you tick Shared.'],
      }
    : { changes: {}, remarks: [] };
}
