import { z } from 'zod';
import { amount, id, key, name } from './fields.ts';
import { holderId } from './ledger.ts';

/** What a character gets of the party's award for a session that they missed. */
export const absenceRuleSchema = z.enum(['nothing', 'half', 'full']);
export type AbsenceRule = z.infer<typeof absenceRuleSchema>;

/** So much of one currency, for a reason. */
export const grantSchema = z.strictObject({
  currency: key,
  amount: amount.positive('must be more than nothing'),
  reason: name,
});
export type Grant = z.infer<typeof grantSchema>;

/** A grant to one character, or to the party purse. */
export const bonusSchema = grantSchema.extend({ holderId });
export type Bonus = z.infer<typeof bonusSchema>;

/** A grant to everyone who was there. It remembers its terms, so that a retcon can work the shares out again. */
export const awardSchema = z.object({
  id,
  sessionId: id,
  /** Set when it is for taking part in a mission, rather than for attending the session. */
  missionId: id.nullable(),
  currency: key,
  amount: amount.min(0),
  reason: name,
  /** The rule in force when it was given. */
  absence: absenceRuleSchema,
  shares: z.array(z.object({ characterId: id, ledgerId: id, amount })),
});
export type Award = z.infer<typeof awardSchema>;
