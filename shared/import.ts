import { Refusal } from './refusal.ts';

/** What a file can be said to hold. */
export const IMPORT_KINDS = ['characters', 'equipment', 'tables', 'awards', 'notes', 'handouts'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** The path that pasted text is imported under. */
export const PASTED = 'Pasted text.txt';

const WANTED = /\.(md|markdown|txt|adoc|csv|tsv|xlsx|json|db|ya?ml|png|jpe?g|webp)$/i;

/** Whether a file in a folder is worth reading. Hidden folders, such as `.obsidian`, are passed over. */
export function isWanted(path: string): boolean {
  return WANTED.test(path) && !/(^|\/)(\.|~\$)/.test(path);
}

/** Whether a file is too large to send in a call. One of Muster's own can still be read from the disk. */
export function isOverLimit(bytes: number): boolean {
  return bytes > 100_000_000;
}

export function checkSize(path: string, bytes: number): void {
  if (isOverLimit(bytes)) throw new Refusal(`${path} is larger than the limit of 100 MB.`);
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

/** Something in a record that players do not get. */
export interface Hidden {
  /** Names it in `reveal`. */
  key: string;
  text: string;
  /** To follow "because". */
  why: string;
  revealed: boolean;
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
  hidden: Hidden[];
  /** About what is hidden, such as a marker that is never closed. */
  warnings: string[];
  questions: Question[];
}

/** What was kept as text, apart from what is listed as hidden. */
export function keptOpenly({ kept, hidden }: Imported): string[] {
  const listed = new Set(hidden.map(({ text }) => text));
  return kept.filter((text) => !listed.has(text));
}
