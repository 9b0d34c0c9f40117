import type { Id } from '#shared/fields.ts';
import { concealed, cutBeforeSecrets } from '#shared/markdown/marking.ts';
import { linkName } from '#shared/markdown/wiki-links.ts';
import { foldName } from '#shared/names.ts';
import { createNote, notes } from '#main/campaign/notebook/notes.ts';
import type { Found, ImportJob, Saved } from './importer.ts';

const FOLDER = 'Imported';
const SUMMARY_LIMIT = 2000;

/** The folder's notes by name. An import may add thousands, so it reads them only once. */
const noteIds = new WeakMap<ImportJob, Map<string, Id>>();

function keepInNote(job: ImportJob, name: string, body: string): Saved {
  const { file } = job;
  const ids =
    noteIds.get(job) ??
    new Map(
      notes.where(file, 'folder = ? ORDER BY id DESC', FOLDER).map((note) => [foldName(note.name), note.id]),
    );
  const before = notes.find(file, ids.get(foldName(name)) ?? null);
  const { id } = before ?? createNote(file, { kind: 'lore', folder: FOLDER, name, body });
  noteIds.set(job, ids.set(foldName(name), id));
  const outcome = !before ? 'added' : before.body.includes(body) ? 'unchanged' : 'updated';
  if (before && outcome === 'updated') notes.update(file, id, { body: `${before.body}\n\n${body}` });
  return { route: `/notebook/${id}`, outcome };
}

/** An entry's summary is short, so a longer text is kept whole in the notebook. What is `unknown` is GM-only. */
export function summaryOf(job: ImportJob, name: string, parts: string[], unknown: string[] = []): string {
  const text = job.hiding.screenWith(parts.filter(Boolean).join('\n'), unknown);
  if (text.length <= SUMMARY_LIMIT) return text;
  const title = linkName(`About ${name.slice(0, 200)}`);
  keepInNote(job, title, text);
  const start = cutBeforeSecrets(text, SUMMARY_LIMIT - 300);
  return `${start}${concealed(`… The whole text is in the note “${title}”.`, start)}`;
}

/** A note for the lines of a file that belong to none of its records. */
export function leftOver(job: ImportJob, path: string, lines: string[], remarks: string[] = []): Found[] {
  if (lines.length === 0) return [];
  const name = linkName(`Left over from ${path.slice(-200)}`);
  return [
    {
      path,
      name,
      noun: 'Note',
      save: () => ({ ...keepInNote(job, name, lines.join('\n\n')), kept: lines, remarks }),
    },
  ];
}
