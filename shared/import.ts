import { Refusal } from './refusal.ts';

/** What a file can be said to hold. */
export const IMPORT_KINDS = ['characters', 'equipment', 'tables', 'awards', 'notes', 'handouts'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

const WANTED = /\.(md|markdown|txt|adoc|csv|tsv|xlsx|json|db|ya?ml|png|jpe?g|webp)$/i;

/** Whether a file in a folder is worth reading. Hidden folders, such as `.obsidian`, are passed over. */
export function isWanted(path: string): boolean {
  return WANTED.test(path) && !/(^|\/)(\.|~\$)/.test(path);
}

const MOST_BYTES = 100_000_000;

export function checkSize(path: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(`${path} is larger than the limit of 100 MB.`);
}

/** What to say of an export that is too large to be imported again. */
export function importWarning(bytes: number): string | null {
  return bytes > MOST_BYTES
    ? 'This export is over the import limit of 100 MB. To move the campaign, copy its .muster file.'
    : null;
}

/** A guess that the GM can change in the preview. */
export interface Question {
  id: string;
  /** Questions are listed under this heading. */
  topic: string;
  label: string;
  options: readonly { id: string; name: string }[];
  answer: string;
}

/** What became of one record, or would. */
export interface Imported {
  /** Names it in `skip` and `duplicate`. */
  key: string;
  path: string;
  name: string;
  noun: string;
  outcome: 'added' | 'updated' | 'unchanged' | 'skipped' | 'refused';
  route: string;
  /** What was understood. */
  details: string[];
  /** What was guessed, or is worth a look. If it was refused, why. */
  remarks: string[];
  /** What was not understood, and is kept as text. */
  kept: string[];
  questions: Question[];
}
