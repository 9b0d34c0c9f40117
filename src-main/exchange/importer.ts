import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { fold } from '#shared/fold.ts';
import type { Imported, ImportKind, Question } from '#shared/import.ts';
import { foldName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Work } from '#shared/work.ts';
import type { CampaignRules } from '#main/campaign/ruleset.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Hiding } from './hiding.ts';

/** A file that the GM brought. `path` has forward slashes, and starts inside the folder that was chosen. */
export interface SourceFile {
  path: string;
  bytes: Uint8Array;
  /** It came with a folder, so it is passed over if it holds nothing to import. */
  inFolder?: boolean | undefined;
}

/** One import under way. */
export interface ImportJob {
  file: CampaignFile;
  /** As they stood when it began. Asking `rulesOf` after each saved entry would take quadratic time. */
  rules: CampaignRules;
  /** Aborted if the import is cancelled. */
  signal: AbortSignal;
  as: ImportKind | undefined;
  locale: string | undefined;
  /** Puts a guess to the GM, and gives their answer, or the guess if they have not changed it. */
  ask(question: Question): string;
  /** The question with the GM's answer, for one that belongs to a single record. */
  answered(question: Question): Question;
  /** Every text that players may come to read goes through this as it is saved. */
  hiding: Hiding;
  /** Says that something in the files is not imported. */
  passOver(sentence: string): void;
}

export type Saved = Pick<Imported, 'route'> &
  Partial<Pick<Imported, 'details' | 'remarks' | 'kept'>> & { outcome: 'added' | 'updated' | 'unchanged' };

/** A record that has been read and not yet written. Unless `update`, it is added even if it is there already. */
export interface Found extends Pick<Imported, 'path' | 'name' | 'noun'> {
  line?: number | undefined;
  questions?: Question[];
  /** Runs for every record before any is saved: to take an id, or to add entries that records will use. */
  prepare?(update: boolean): void | Work<void>;
  save(update: boolean): Saved;
}

/** A file's text, with lines that end in `\n`. */
export function textOf({ path, bytes }: SourceFile): string {
  const text = new TextDecoder().decode(bytes);
  if (!isUtf8(bytes) || text.includes('\0')) {
    throw new Refusal(`${path} is not UTF-8 text. Save it as UTF-8 and import it again.`);
  }
  return text.replace(/\r\n?/g, '\n');
}

/** A file's name without its folder or ending. */
export function titleOf(path: string): string {
  return posix.parse(path).name.normalize();
}

/** A heading's or a name's words alone: `Hide / Sneak` is `hide sneak`. Two records may have the same. */
export function plainName(name: string): string {
  const folded = fold(name);
  return folded.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || folded.trim();
}

/** Finds the last record of a name. Failing that, it is the only one whose name differs just in punctuation. */
export function nameFinder<Row extends { name: string }>(
  rows: Iterable<Row>,
): (name: string) => Row | undefined {
  const byName = new Map([...rows].map((row) => [foldName(row.name), row]));
  const byWords = Map.groupBy(byName.values(), ({ name }) => plainName(name));
  return (name) => {
    const alike = byWords.get(plainName(name));
    return byName.get(foldName(name)) ?? (alike?.length === 1 ? alike[0] : undefined);
  };
}

/** Hands out each of the campaign's records once, so that two namesakes in a file update one each. */
export function namesakes<Row>(
  rows: Iterable<Row>,
  keyOf: (row: Row) => string,
): (key: string, fits?: (row: Row) => boolean) => Row | undefined {
  const byKey = Map.groupBy([...rows].reverse(), (row) => foldName(keyOf(row)));
  return (key, fits = () => true) => {
    const left = byKey.get(foldName(key)) ?? [];
    const at = left.findLastIndex(fits);
    return at < 0 ? undefined : left.splice(at, 1)[0];
  };
}
