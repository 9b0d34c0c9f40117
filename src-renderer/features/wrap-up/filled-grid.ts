import { z } from 'zod';
import type { InputOf } from '#main/api/table.ts';
import { amountsSchema, type FieldsOf } from '#shared/drafts.ts';
import { columnSchema } from '#shared/wrap-up.ts';
import { grantsOf } from '../awards/award-lines.ts';

const rowSchema = z.object({
  /** Undefined until the GM changes it. */
  present: z.boolean().optional(),
  /** By currency. */
  amounts: amountsSchema,
  cells: z.partialRecord(columnSchema, z.string()),
});
type Row = z.infer<typeof rowSchema>;

export const blankGrid = {
  date: z.string().optional(),
  title: z.string().optional(),
  reason: '',
  everyone: amountsSchema,
  /** By character. */
  rows: z.record(z.string(), rowSchema).default({}),
};

/** A wrap-up as it is being typed. */
export type FilledGrid = FieldsOf<typeof blankGrid>;

/** A character's row, which is made on first being typed in. */
export function rowOf({ rows }: FilledGrid, characterId: number): Row {
  rows[characterId] ??= { amounts: {}, cells: {} };
  return rows[characterId];
}

/** What has been typed for these characters, as the API takes it. */
export function inputFor(
  { title, reason, everyone, rows }: FilledGrid,
  characterIds: number[],
): InputOf<'wrapUp/apply'> {
  const lines = (holderId: number | null, amounts: Row['amounts'] = {}, reason: string) =>
    Object.entries(amounts).map(([currency, amount]) => ({ holderId, currency, amount, reason }));
  const bonuses = characterIds.flatMap((id) => lines(id, rows[id]?.amounts, 'Bonus'));
  return {
    title,
    ...grantsOf([...lines(null, everyone, reason), ...bonuses], 'Session award'),
    rows: characterIds.flatMap((characterId) => {
      const row = rows[characterId];
      return row ? [{ characterId, present: row.present, cells: row.cells }] : [];
    }),
  };
}
