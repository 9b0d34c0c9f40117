import type { Id } from '#shared/fields.ts';
import type { Note } from '#shared/notebook.ts';
import { wordsOf } from '#main/campaign/search/words.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { imports, importsWith, type Stated } from '../memory.ts';
import type { NoteFile } from './read-note.ts';

type Fields = NoteFile['fields'];

const IDENTITY = 'note';
const GIVEN = 'given:';
const EXPORT_MARK = /^(---\n(?:.+\n){0,500}?)fingerprint: "?([\da-f]{24})"?\n/;

/** A Markdown file, as it is compared with the notes and with the files before it. */
export interface Arrival {
  path: string;
  fields: Fields;
  /** In Muster's own export, the fingerprint that the note's text had then. */
  exported: string | undefined;
}

/** What is remembered of a file that made or updated a note. */
export interface Version {
  noteId: Id;
  path: string;
  /** Of all that the file said. */
  fingerprint: string;
  /** Of the text that it left the note with. */
  left: string;
  wasExport: boolean;
  /** Each field but the text, as the file had it. */
  given: Partial<Record<string, string>>;
}

export function withoutExportMark(text: string): { text: string; exported: string | undefined } {
  return { text: text.replace(EXPORT_MARK, '$1'), exported: EXPORT_MARK.exec(text)?.[2] };
}

/** Each note's versions, the oldest first. */
export function rememberedVersions(file: CampaignFile): Map<Id, Version[]> {
  const versions = importsWith(file, 'identity', IDENTITY).map(({ subjectId, fingerprint, stated }) => ({
    noteId: subjectId,
    fingerprint,
    path: String(stated.path),
    left: String(stated.left),
    wasExport: stated.wasExport === 1,
    given: Object.fromEntries(
      Object.entries(stated)
        .filter(([name]) => name.startsWith(GIVEN))
        .map(([name, value]) => [name.slice(GIVEN.length), String(value)]),
    ),
  }));
  return Map.groupBy(versions, ({ noteId }) => noteId);
}

export function rememberVersion(file: CampaignFile, { path, fields, exported }: Arrival, note: Note): void {
  const stated: Stated = { path, left: fingerprint(note.body), wasExport: Number(exported !== undefined) };
  for (const [name, value] of Object.entries(fields))
    if (name !== 'body') stated[GIVEN + name] = JSON.stringify(value);
  imports.insert(file, { subjectId: note.id, identity: IDENTITY, fingerprint: fingerprint(fields), stated });
}

/** The fields that a file gives otherwise than the last did. The others stay as the GM has them. */
export function newsIn({ body, ...others }: Fields, last: Version | undefined): Partial<Fields> {
  const isNews = ([name, value]: [string, unknown]): boolean => last?.given[name] !== JSON.stringify(value);
  return { ...Object.fromEntries(Object.entries(others).filter(isNews)), body };
}

function pairsIn(text: string): string[] {
  const words = wordsOf(text).split(' ');
  return words.length > 1 ? words.slice(1).map((word, at) => `${words[at]} ${word}`) : words;
}

/** Whether most of a text's wording comes again in another. */
export function isRevisedIn(old: string, text: string): boolean {
  if (text.includes(old)) return true;
  const [pairs, now] = [pairsIn(old), new Set(pairsIn(text))];
  return pairs.filter((pair) => now.has(pair)).length * 2 > pairs.length;
}

/** Whether every line of a text is in another. */
export function isWithin(part: string, whole: string): boolean {
  const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);
  const lines = new Set(linesOf(whole));
  return whole.includes(part) || linesOf(part).every((line) => lines.has(line));
}
