import { isUtf8 } from 'node:buffer';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** A file that the GM brought. `path` has forward slashes, and starts inside the folder that was chosen. */
export interface SourceFile {
  path: string;
  bytes: Uint8Array;
}

/** What became of one record. */
export interface Imported {
  path: string;
  name: string;
  noun: string;
  route: string;
  outcome: 'added' | 'updated' | 'unchanged';
  /** What was guessed or not understood. */
  remarks: string[];
}

/**
 * Reads files, which may be slow and changes nothing, and returns the work that writes them into a campaign.
 * That work is run as one undo step, or rehearsed for a preview.
 */
export type Importer = (files: SourceFile[]) => Promise<(file: CampaignFile) => Imported[]>;

const MOST_BYTES = 100_000_000;

export function checkSize(path: string, bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(`${path} is larger than the limit of 100 MB.`);
}

/** A file's text, with lines that end in `\n`. */
export function textOf({ path, bytes }: SourceFile): string {
  const text = new TextDecoder().decode(bytes);
  if (!isUtf8(bytes) || text.includes('\0')) {
    throw new Refusal(`${path} is not UTF-8 text. Save it as UTF-8 and import it again.`);
  }
  return text.replace(/\r\n?/g, '\n');
}
