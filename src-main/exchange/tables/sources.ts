import { z } from 'zod';
import type { RandomTable } from '#shared/content/tables.ts';
import { homebrew } from '#main/campaign/homebrew/homebrew.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { titleOf } from '../importer.ts';
import { imports } from '../memory.ts';
import type { TableDraft } from './draft.ts';

const IDENTITY = 'table';

/** Where a table came from, and what it was called there. */
const sourceSchema = z.object({
  path: z.string(),
  /** The headings above it, a line each. */
  trail: z.string(),
  name: z.string(),
  group: z.string(),
  /** What links know it by, if anything. */
  mark: z.string(),
});
export type Source = z.infer<typeof sourceSchema>;
export type Remembered = Source & { fingerprint: string };

export function sourceOf({ path, trail = [], name, variant, sourceId = '' }: TableDraft): Source {
  const whole = [name || titleOf(path), variant].filter(Boolean).join(': ');
  const group = trail.at(-1) ?? '';
  return {
    path,
    trail: trail.join('\n'),
    name: whole.slice(0, 200).trim(),
    group: group.slice(0, 200),
    mark: sourceId,
  };
}

/** The latest source of each table that has one, by the table's id. */
export function rememberedSources(file: CampaignFile): Map<string, Remembered> {
  const entryIds = new Map(homebrew.where(file, "kind = 'tables'").map(({ id, entryId }) => [id, entryId]));
  return new Map(
    imports
      .where(file, 'identity = ? ORDER BY id', IDENTITY)
      .flatMap(({ subjectId, stated, fingerprint }) => {
        const [id, source] = [entryIds.get(subjectId), sourceSchema.safeParse(stated).data];
        return id && source ? [[id, { ...source, fingerprint }]] : [];
      }),
  );
}

export function remember(
  file: CampaignFile,
  { id }: RandomTable,
  { fingerprint, ...stated }: Remembered,
): void {
  for (const row of homebrew.where(file, "kind = 'tables' AND entryId = ?", id))
    imports.insert(file, { subjectId: row.id, identity: IDENTITY, fingerprint, stated });
}
