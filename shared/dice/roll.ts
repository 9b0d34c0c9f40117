import { z } from 'zod';
import { id, key } from '../fields.ts';
import { poolSchema } from './pool.ts';
import { difficulty } from './rules.ts';

/** A pool and what it is rolled against. */
export const checkSchema = z.strictObject({
  pool: poolSchema,
  /** Who rolls, and pays for any boosts. */
  characterId: id.nullish(),
  /** Left out, it is the usual one. Null rolls against nothing. */
  difficulty: difficulty.nullish(),
  /** Makes it an opposed roll, with no difficulty. A tie goes to a `passive` opponent, and otherwise to nobody. */
  against: z.strictObject({ pool: poolSchema, characterId: id.nullish(), passive: z.boolean() }).nullish(),
  /** How many of each of the game's boosts are bought, by id. */
  spend: z.record(key, z.int().min(0).max(100)).optional(),
  /** On a Wild 1, keep every die and take the complication. */
  keepOnOne: z.boolean().optional(),
});
export type Check = z.infer<typeof checkSchema>;

/** What was rolled at the table: every face in order, or only the score that a player called out. */
export const realDiceSchema = z.union([z.array(z.int().min(-1)).max(500), difficulty]);
export type RealDice = z.infer<typeof realDiceSchema>;

const faceSchema = z.object({
  value: z.int(),
  sides: z.int(),
  role: z.enum(['wild', 'point', 'fate']).optional(),
  /** `idle` is a die that was read but earned nothing. */
  state: z.enum(['counted', 'idle', 'dropped']),
});
export type Face = z.infer<typeof faceSchema>;

/** One pool as it fell. */
const fallSchema = z.object({
  code: z.string(),
  faces: z.array(faceSchema),
  /** What was added to the faces. */
  pips: z.int(),
  score: z.int(),
  /** The number that the table hears: the score, or in a roll-under the sum of the dice. */
  figure: z.int(),
  event: z.enum(['fumble', 'complication', 'critical']).nullable(),
});
export type Fall = z.infer<typeof fallSchema>;

const resultSchema = fallSchema.extend({
  rival: fallSchema.nullable(),
  /** How far above the difficulty or the rival. Null with neither, as are `outcome` and `grade`. */
  margin: z.int().nullable(),
  outcome: z.enum(['success', 'tie', 'failure']).nullable(),
  grade: z.string().nullable(),
  /** "makes 15", "loses to 12". */
  verdict: z.string(),
});
export type Result = z.infer<typeof resultSchema>;

export const rollSchema = z.object({
  id,
  at: z.iso.datetime(),
  /** "Jayde · Dodge", as they were called then. */
  title: z.string(),
  /** With its difficulty filled in, and everything that has been spent on it. */
  request: checkSchema,
  result: resultSchema,
  /** The dice were rolled at the table and typed in. */
  real: z.boolean(),
});
export type Roll = z.infer<typeof rollSchema>;
