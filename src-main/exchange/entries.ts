import { isDeepStrictEqual } from 'node:util';
import { contentSchemas, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import { newEntryId, saveEntry } from '#main/campaign/homebrew/homebrew.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { ImportJob, Saved } from './importer.ts';

/** Adds an entry to the campaign's content, or lays its fields over the one that is there. */
export function putEntry<Kind extends ContentKind>(
  file: CampaignFile,
  kind: Kind,
  fields: Partial<EntryOf<Kind>>,
  before: EntryOf<Kind> | undefined,
): { entry: EntryOf<Kind>; outcome: Saved['outcome'] } {
  const entry = contentSchemas[kind].parse({
    ...(before ?? { id: newEntryId(file) }),
    ...fields,
  }) as EntryOf<Kind>;
  if (isDeepStrictEqual(entry, before)) return { entry, outcome: 'unchanged' };
  saveEntry(file, kind, entry);
  return { entry, outcome: before ? 'updated' : 'added' };
}

/** An entry that its source hides comes in withdrawn, which keeps it from players. One that they already have stays. */
export function withdrawal(
  { hiding }: ImportJob,
  name: string,
  why: string | undefined,
  before: { withdrawn: boolean } | undefined,
): { withdrawn?: boolean } {
  if (!why || before?.withdrawn === false) return {};
  return { withdrawn: hiding.holdsBack(`All of ${name}, which comes in withdrawn`, why) };
}
