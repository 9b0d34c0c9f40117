import { z } from 'zod';
import { advanceTargetSchema } from './build.ts';
import { quantity } from './equipment.ts';
import { amount, day, id, key, name, prose } from './fields.ts';
import { holderId } from './ledger.ts';

/** One way in which a past session turns out to have gone differently. */
export const amendmentSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('attendance'), characterId: id, present: z.boolean() }),
  /** With no line it adds one, and with no text it strikes the line out. */
  z.strictObject({ kind: z.literal('log'), lineId: id.nullable(), text: prose.trim() }),
  z.strictObject({ kind: z.literal('award'), awardId: id, amount: amount.min(0) }),
  z.strictObject({ kind: z.literal('amount'), ledgerId: id, amount }),
  z.strictObject({ kind: z.literal('strikeAdvance'), advanceId: id }),
  z.strictObject({ kind: z.literal('strikePurchase'), ledgerId: id }),
  /** `handBack` returns what a successor took over, as far as they still have it. */
  z.strictObject({ kind: z.literal('strikeCondition'), changeId: id, handBack: z.boolean().default(false) }),
  z.strictObject({ kind: z.literal('strikeDamage'), changeId: id }),
  z.strictObject({ kind: z.literal('addDamage'), vehicleId: id, part: key, steps: z.int().min(1).max(1000) }),
  z.strictObject({ kind: z.literal('addAdvance'), characterId: id, target: advanceTargetSchema }),
  z.strictObject({
    kind: z.literal('addPurchase'),
    holderId,
    itemId: key,
    quantity,
    price: amount.min(0).optional(),
  }),
  z.strictObject({ kind: z.literal('addCondition'), characterId: id, track: key, level: key }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

/** The record of an amendment: when it was made, why, and what it was. */
export const retconSchema = z.object({ id, sessionId: id, date: day, reason: name, summary: z.string() });
