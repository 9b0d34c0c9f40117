import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

/** The values that a file gave, each under a name such as `rating:dodge`. */
export type Stated = Record<string, string | number>;

const importSchema = z.object({
  id,
  /** The character, ledger row or homebrew entry that it became. */
  subjectId: id,
  /** What the file knows it by, which a later file with other values shares. */
  identity: z.string(),
  /** Of all that the file said about it. */
  fingerprint: z.string(),
  stated: z.record(z.string(), z.union([z.string(), z.number()])),
});
type Remembered = z.infer<typeof importSchema>;
export type Known = Pick<Remembered, 'identity' | 'fingerprint'>;

/** What files have said. It is inside history, so that an import that was undone counts as new again. */
export const imports = table('imports', 'import', importSchema);

export function importsWith(
  file: CampaignFile,
  field: 'subjectId' | 'identity' | 'fingerprint',
  value: string | Id,
): Remembered[] {
  return imports.where(file, `${field} = ? ORDER BY id`, value);
}

/** Each value as the latest file to give it had it. */
export function lastStated(file: CampaignFile, subjectId: Id): Stated {
  return Object.fromEntries(
    importsWith(file, 'subjectId', subjectId).flatMap(({ stated }) => Object.entries(stated)),
  );
}
