import { posix } from 'node:path';
import { fold } from '#shared/fold.ts';
import { NOTE_NOUNS, noteSchema, type Note } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { createNote, notes, tidyNote } from '#main/campaign/notebook/notes.ts';
import { normalisePicture, type PictureCopies } from '#main/campaign/pictures/normalise.ts';
import { hashOf, storePicture } from '#main/campaign/pictures/pictures.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { textOf, type Imported, type Importer, type SourceFile } from '../importer.ts';
import { PICTURE_FILE, picturesNamedIn, replacePictures } from './picture-references.ts';
import { readNote, type NoteFile } from './read-note.ts';

export const NOTE_FILE = /\.(md|markdown|txt)$/i;

type Outcome = Imported['outcome'];

/** Finds the pictures that notes name, by path and then by file name, and decodes each once. */
function pictureShelf(files: SourceFile[]): {
  take(notePath: string, name: string): Promise<string>;
  taken: Map<SourceFile, PictureCopies>;
} {
  const pictures = files.filter(({ path }) => PICTURE_FILE.test(path));
  const byName = new Map([
    ...pictures.toReversed().map((each) => [fold(posix.basename(each.path)), each] as const),
    ...pictures.map((each) => [fold(each.path), each] as const),
  ]);
  const taken = new Map<SourceFile, PictureCopies>();
  return {
    taken,
    async take(notePath, name) {
      const tries = [posix.join(posix.dirname(notePath), name), name, posix.basename(name)];
      const picture = tries.map((path) => byName.get(fold(path))).find(Boolean);
      if (!picture) throw new Refusal('It is not among the files.');
      const copies = taken.get(picture) ?? (await normalisePicture(picture.bytes));
      taken.set(picture, copies);
      return hashOf(copies);
    },
  };
}

async function readWithPictures(
  source: SourceFile,
  shelf: ReturnType<typeof pictureShelf>,
): Promise<NoteFile> {
  const { fields, remarks } = readNote(source.path, textOf(source));
  const [issue] = noteSchema.partial().safeParse(fields).error?.issues ?? [];
  if (issue)
    throw new Refusal(
      `${source.path}: its ${issue.path[0] === 'body' ? 'text' : String(issue.path[0])} ${issue.message}.`,
    );
  if (source.bytes.length === 0) remarks.push('The file is empty.');
  const hashes = new Map<string, string>();
  for (const name of picturesNamedIn(fields.body)) {
    await shelf.take(source.path, name).then(
      (hash) => hashes.set(name, hash),
      (error: Error) => remarks.push(`The picture ${name} was left out. ${error.message}`),
    );
  }
  return { fields: { ...fields, body: replacePictures(fields.body, (name) => hashes.get(name)) }, remarks };
}

/** A note with the same name in the same folder is the same note, unless this import has just written it. */
function save(
  file: CampaignFile,
  fields: NoteFile['fields'],
  kind: Note['kind'],
  written: Set<number>,
): [Note, Outcome] {
  const before = notes
    .where(file, 'folder = ? AND name = ? COLLATE NOCASE', fields.folder, fields.name)
    .find(
      (note) => !written.has(note.id) && (note.kind === 'handout') === ((fields.kind ?? kind) === 'handout'),
    );
  if (!before) return [createNote(file, { kind, ...fields }), 'added'];
  const aliases = [...new Set([...before.aliases, ...(fields.aliases ?? [])])];
  const note = tidyNote(file, notes.update(file, before.id, { ...fields, aliases }), before);
  return [note, JSON.stringify(note) === JSON.stringify(before) ? 'unchanged' : 'updated'];
}

/** Markdown files and the pictures that they show. Front matter may say what kind of note one is. */
export async function importNotes(files: SourceFile[], kind: 'lore' | 'handout'): ReturnType<Importer> {
  const visible = files.filter(({ path }) => !/(^|\/)\./.test(path));
  const sources = visible.filter(({ path }) => NOTE_FILE.test(path));
  if (sources.length === 0) throw new Refusal('There is no Markdown or text file (.md, .txt) to import.');
  const shelf = pictureShelf(visible);
  const read: (NoteFile & { path: string })[] = [];
  for (const source of sources) read.push({ ...(await readWithPictures(source, shelf)), path: source.path });

  return (file) => {
    for (const copies of shelf.taken.values()) storePicture(file, copies);
    const written = new Set<number>();
    return read.map(({ path, fields, remarks }) => {
      const [note, outcome] = save(file, kind === 'handout' ? { ...fields, kind } : fields, kind, written);
      written.add(note.id);
      return {
        path,
        name: note.name,
        noun: NOTE_NOUNS[note.kind],
        route: `/notebook/${note.id}`,
        outcome,
        remarks,
      };
    });
  };
}
