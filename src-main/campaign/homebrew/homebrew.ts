import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Entry } from '#shared/content/entry.ts';
import { contentKinds, contentSchemas, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import { id, key } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

/** The GM's own entries. One with the id of a built-in entry replaces it. */
export const homebrew = table(
  'homebrew',
  'homebrew entry',
  z.object({ id, kind: z.enum(contentKinds), entryId: key, entry: z.record(z.string(), z.unknown()) }),
);

export function homebrewEntries<Kind extends ContentKind>(file: CampaignFile, kind: Kind): EntryOf<Kind>[] {
  return homebrew
    .where(file, 'kind = ? ORDER BY id', kind)
    .map((row) => contentSchemas[kind].parse(row.entry) as EntryOf<Kind>);
}

/** An id for an entry or write-in of the GM's own. */
export function newEntryId(file: CampaignFile): string {
  return `own-${file.nextId()}`;
}

/** Adds or replaces an entry. To remove one, save it as `withdrawn`: whoever has it keeps it. */
export function saveEntry<Kind extends ContentKind>(
  file: CampaignFile,
  kind: Kind,
  saved: EntryOf<Kind>,
): void {
  const entry = { ...saved, homebrew: true };
  const [row] = homebrew.where(file, 'kind = ? AND entryId = ?', kind, saved.id);
  if (row) homebrew.update(file, row.id, { entry });
  else homebrew.insert(file, { kind, entryId: saved.id, entry });
}

/** Forgets the GM's version of one of the game's own entries. */
export function restoreEntry(file: CampaignFile, kind: ContentKind, entryId: string): void {
  file.run(`DELETE FROM ${homebrew.name} WHERE kind = ? AND entryId = ?`, kind, entryId);
}

/** Whether two entries differ in nothing but whose they are. */
export function isSameEntry(entry: Entry, other: Entry | undefined): boolean {
  return isDeepStrictEqual({ ...entry, homebrew: other?.homebrew }, other);
}
