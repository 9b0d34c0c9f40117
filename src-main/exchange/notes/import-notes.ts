import { posix } from 'node:path';
import { fold } from '#shared/fold.ts';
import { PASTED } from '#shared/import.ts';
import { NOTE_NOUNS, noteSchema } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { normalisePicture, type PictureCopies } from '#main/campaign/pictures/normalise.ts';
import { hashOf, storePicture } from '#main/campaign/pictures/pictures.ts';
import { textOf, type Found, type ImportJob, type Saved, type SourceFile } from '../importer.ts';
import { COURSES, plansFor, type Plan } from './course.ts';
import { filesLeftOut, withOwnLinks } from './note-links.ts';
import { PICTURE_FILE, picturesNamedIn } from './picture-references.ts';
import { readNote, type NoteFile } from './read-note.ts';
import { addNote, setTextAside, updateNote } from './save-note.ts';
import { screened } from './screening.ts';
import { withoutExportMark, type Arrival } from './versions.ts';

export const NOTE_FILE = /\.(md|markdown|txt)$/i;

type Reading = NoteFile & Arrival & { pictures: PictureCopies[] };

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
): Work<Reading> {
  const { text, exported } = withoutExportMark(textOf(source));
  const { fields, remarks, hiddenBecause } = readNote(source.path, text);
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
  return {
    path: source.path,
    exported,
    fields: { ...fields, body },
    remarks,
    hiddenBecause,
    pictures: [...shown.values()],
  };
}

function foundNote(reading: Reading, plan: Plan | undefined, job: ImportJob): Found {
  const { file, hiding } = job;
  const { path, fields, pictures } = reading;
  const question =
    plan?.why &&
    job.answered({
      id: `${path}:namesake:${fields.name}`,
      topic: 'Notes',
      label: 'Same name',
      options: [plan.course, 'replace' as const].map((id) => ({ id, name: COURSES[id] })),
      answer: plan.course,
    });
  const chosen =
    question && question.answer === 'replace'
      ? plan && { ...plan, course: 'replace' as const, why: '' }
      : plan;
  const save = (update: boolean): Saved => {
    if (update && chosen?.course === 'leave')
      return { route: `/notebook/${chosen.note.id}`, outcome: 'unchanged' };
    for (const copies of pictures) storePicture(file, copies);
    if (!update || !chosen || chosen.course === 'add')
      return addNote(file, reading, screened(hiding, reading, undefined));
    const old = notes.get(file, chosen.note.id);
    const saved = updateNote(file, reading, screened(hiding, reading, old), old, chosen.versions.at(-1));
    return chosen.course === 'copy'
      ? { ...saved, remarks: [setTextAside(file, old), ...(saved.remarks ?? [])] }
      : saved;
  };
  return {
    path,
    name: fields.name,
    noun: NOTE_NOUNS[fields.kind ?? (chosen?.course === 'add' ? undefined : chosen?.note.kind) ?? 'lore'],
    questions: question ? [question] : [],
    save(update) {
      const { remarks = [], ...saved } = save(update);
      return {
        ...saved,
        // A file is known by its name, and pasted text only by its words.
        details: path === PASTED ? [openingOf(fields.body)] : [],
        remarks: [...reading.remarks, ...(update && chosen?.why ? [chosen.why] : []), ...remarks],
      };
    },
  };
}

function openingOf(body: string): string {
  const text = body.trim();
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

/** Markdown files and the pictures that they show. Front matter may say what kind of note one is. */
export function* importNotes(files: SourceFile[], job: ImportJob): Work<Found[]> {
  const visible = files.filter(({ path }) => !/(^|\/)\./.test(path));
  const sources = visible.filter(({ path }) => NOTE_FILE.test(path));
  if (sources.length === 0) throw new Refusal('There is no Markdown or text file (.md, .txt) to import.');
  const shelf = pictureShelf(visible, job.signal);
  const notePaths = new Set(sources.map(({ path }) => fold(path.replace(NOTE_FILE, ''))));
  const readings = yield* eachOf('Reading the notes', sources, function* (source): Work<Reading> {
    const reading = yield* readWithPictures(source, shelf, notePaths);
    if (job.as === 'handouts') reading.fields.kind = 'handout';
    return reading;
  });
  const plans = yield* plansFor(job.file, readings);
  return readings.map((reading, at) => foundNote(reading, plans[at], job));
}
