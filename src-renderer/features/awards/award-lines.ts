import { z } from 'zod';
import type { Bonus, Grant } from '#shared/awards.ts';

/** One line of an award as it is being typed. A null holder is everyone. */
export const awardLineSchema = z.object({
  holderId: z.number().nullable(),
  currency: z.string(),
  amount: z.number().nullable(),
  reason: z.string(),
});
export type AwardLine = z.infer<typeof awardLineSchema>;

/** The lines that have an amount, as the API takes them. */
export function grantsOf(
  lines: readonly AwardLine[],
  usualReason: string,
): { everyone: Grant[]; bonuses: Bonus[] } {
  const filled = lines.flatMap(({ holderId, currency, amount, reason }) =>
    amount ? [{ holderId, grant: { currency, amount, reason: reason.trim() || usualReason } }] : [],
  );
  return {
    everyone: filled.filter(({ holderId }) => holderId === null).map(({ grant }) => grant),
    bonuses: filled.flatMap(({ holderId, grant }) => (holderId === null ? [] : [{ ...grant, holderId }])),
  };
}
