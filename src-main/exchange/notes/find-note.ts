import type { Id } from '#shared/fields.ts';
import { PASTED } from '#shared/import.ts';
import { sameName } from '#shared/names.ts';
import type { Note } from '#shared/notebook.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { namesakes, plainName, titleOf } from '../importer.ts';
import { imports, importsWith } from '../memory.ts';
import type { NoteFile } from './read-note.ts';

type Placed = Pick<Note, 'id' | 'kind' | 'folder' | 'name'>;

/** What is remembered of a note whose name came from a heading, in a file that is called something else. */
const FROM_HEADING = { identity: 'note:heading', fingerprint: '', stated: {} };

function keyOf({ kind, folder, name }: Pick<NoteFile['fields'], 'kind' | 'folder' | 'name'>): string {
  return `${kind === 'handout'}/${folder}/${name}`;
}

/** A file's name may lack the note's punctuation, and may end in a number that tells copies apart. */
function isNamedAfter(path: string, name: string): boolean {
  const stems = [titleOf(path), titleOf(path).replace(/ \(\d+\)$/, '')];
  return path === PASTED || stems.some((stem) => plainName(stem) === plainName(name));
}

/**
 * Finds the note that a file updates: one of the same name and folder, from a file of the same name. Many files have
 * a heading such as "Overview", and many pastes have none.
 */
export function noteFinder(
  file: CampaignFile,
): (path: string, fields: NoteFile['fields']) => Placed | undefined {
  const existing = namesakes(
    file.all<Placed>('SELECT id, kind, folder, name FROM notes WHERE NOT deleted ORDER BY id'),
    keyOf,
  );
  const fromHeadings = new Set(
    importsWith(file, 'identity', FROM_HEADING.identity).map(({ subjectId }) => subjectId),
  );
  return (path, fields) =>
    existing(keyOf(fields), ({ id, name }) => {
      if (path === PASTED && name === titleOf(PASTED)) return notes.get(file, id).body === fields.body;
      if (isNamedAfter(path, name) && !fromHeadings.has(id)) return true;
      const { aliases, body } = notes.get(file, id);
      return body === fields.body || aliases.some((alias) => sameName(alias, titleOf(path)));
    });
}

export function rememberNote(file: CampaignFile, path: string, { id, name }: { id: Id; name: string }): void {
  if (!isNamedAfter(path, name)) imports.insert(file, { ...FROM_HEADING, subjectId: id });
}
