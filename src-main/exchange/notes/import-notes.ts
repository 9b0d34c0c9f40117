import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { fold } from '#shared/fold.ts';
import { PASTED } from '#shared/import.ts';
import { MOST_TAGS, NOTE_NOUNS, noteSchema, type Note } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { createNote, notes, tidyNote } from '#main/campaign/notebook/notes.ts';
import { normalisePicture, type PictureCopies } from '#main/campaign/pictures/normalise.ts';
import { hashOf, storePicture } from '#main/campaign/pictures/pictures.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { textOf, type Found, type ImportJob, type Saved, type SourceFile } from '../importer.ts';
import { noteFinder, rememberNote } from './find-note.ts';
import { filesLeftOut, withOwnLinks } from './note-links.ts';
import { PICTURE_FILE, picturesNamedIn } from './picture-references.ts';
import { readNote, type NoteFile } from './read-note.ts';
import { keptBack } from './reimport.ts';
import { screened } from './screening.ts';
import { tagsIn } from './tags.ts';

export const NOTE_FILE = /\.(md|markdown|txt)$/i;

/** Finds the pictures that notes name, by path and then by file name, and decodes each once. */
function pictureShelf(
  files: SourceFile[],
  signal: AbortSignal,
): (notePath: string, name: string) => Work<PictureCopies> {
  const pictures = files.filter(({ path }) => PICTURE_FILE.test(path));
  const byName = new Map([
    ...pictures.toReversed().map((each) => [fold(posix.basename(each.path)), each] as const),
    ...pictures.map((each) => [fold(each.path), each] as const),
  ]);
  const taken = new Map<SourceFile, PictureCopies>();
  return function* (notePath, name) {
    const tries = [posix.join(posix.dirname(notePath), name), name, posix.basename(name)];
    const picture = tries.map((path) => byName.get(fold(path))).find(Boolean);
    if (!picture) throw new Refusal('It is not among the files.');
    const copies = taken.get(picture) ?? (yield* normalisePicture(picture.bytes, signal));
    taken.set(picture, copies);
    return copies;
  };
}

function* readWithPictures(
  source: SourceFile,
  shelf: ReturnType<typeof pictureShelf>,
  notePaths: Set<string>,
): Work<NoteFile & { pictures: PictureCopies[] }> {
  const { fields, remarks, hiddenBecause } = readNote(source.path, textOf(source));
  const [issue] = noteSchema.partial().safeParse(fields).error?.issues ?? [];
  if (issue)
    throw new Refusal(
      `${source.path}: its ${issue.path[0] === 'body' ? 'text' : String(issue.path[0])} ${issue.message}.`,
    );
  if (source.bytes.length === 0) remarks.push('The file is empty.');
  const shown = new Map<string, PictureCopies>();
  for (const name of picturesNamedIn(fields.body)) {
    try {
      shown.set(name, yield* shelf(source.path, name));
    } catch (error) {
      remarks.push(`The picture ${name} was left out. ${(error as Error).message}`);
    }
  }
  const body = withOwnLinks(fields.body, {
    folder: fields.folder,
    hasNote: (path) => notePaths.has(fold(path)),
    hashOf(name) {
      const copies = shown.get(name);
      return copies && hashOf(copies);
    },
  });
  for (const remark of filesLeftOut(fields.body)) remarks.push(remark);
  return { fields: { ...fields, body }, remarks, hiddenBecause, pictures: [...shown.values()] };
}

function save(
  file: CampaignFile,
  path: string,
  { fields, remarks }: Pick<NoteFile, 'fields' | 'remarks'>,
  before: Note | undefined,
): Saved {
  const given = fields.tags ?? before?.tags ?? [];
  const tags = [...new Set([...given, ...tagsIn(fields.body)])].slice(0, MOST_TAGS);
  if (!before) {
    const added = createNote(file, { kind: 'lore', ...fields, tags });
    rememberNote(file, path, added);
    return { route: `/notebook/${added.id}`, outcome: 'added', remarks };
  }
  const aliases = [...new Set([...before.aliases, ...(fields.aliases ?? [])])];
  const kept = keptBack(before, fields);
  const note = tidyNote(
    file,
    notes.update(file, before.id, { ...fields, tags, aliases, ...kept.changes }),
    before,
  );
  return {
    route: `/notebook/${note.id}`,
    outcome: isDeepStrictEqual(note, before) ? 'unchanged' : 'updated',
    remarks: [...remarks, ...kept.remarks],
  };
}

function openingOf(body: string): string {
  const text = body.trim();
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

/** Markdown files and the pictures that they show. Front matter may say what kind of note one is. */
export function* importNotes(files: SourceFile[], { file, as, signal, hiding }: ImportJob): Work<Found[]> {
  const visible = files.filter(({ path }) => !/(^|\/)\./.test(path));
  const sources = visible.filter(({ path }) => NOTE_FILE.test(path));
  if (sources.length === 0) throw new Refusal('There is no Markdown or text file (.md, .txt) to import.');
  const shelf = pictureShelf(visible, signal);
  const notePaths = new Set(sources.map(({ path }) => fold(path.replace(NOTE_FILE, ''))));
  const existing = noteFinder(file);
  return yield* eachOf('Reading the notes', sources, function* (source): Work<Found> {
    const { fields, remarks, hiddenBecause, pictures } = yield* readWithPictures(source, shelf, notePaths);
    if (as === 'handouts') fields.kind = 'handout';
    const before = existing(source.path, fields);
    return {
      path: source.path,
      name: fields.name,
      noun: NOTE_NOUNS[fields.kind ?? before?.kind ?? 'lore'],
      save(update) {
        for (const copies of pictures) storePicture(file, copies);
        const old = update && before ? notes.get(file, before.id) : undefined;
        const stored = screened(hiding, { fields, remarks, hiddenBecause }, old);
        const saved = save(file, source.path, { fields: stored, remarks }, old);
        // A file is known by its name, and pasted text only by its words.
        return source.path === PASTED ? { ...saved, details: [openingOf(fields.body)] } : saved;
      },
    };
  });
}
