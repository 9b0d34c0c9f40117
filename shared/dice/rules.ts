import { z } from 'zod';
import { key, name } from '../fields.ts';

export const difficulty = z.int().min(-10_000).max(10_000);

/** A difficulty that the game has a word for. `upTo` is the top of its band, if it has one. */
const namedDifficultySchema = z.object({ name, value: difficulty, upTo: difficulty.optional() });
export type NamedDifficulty = z.infer<typeof namedDifficultySchema>;

const wildDieSchema = z.object({
  /** A 6 counts and is thrown again. */
  explodes: z.boolean(),
  /** What a 1 on its first throw does. `dropBoth` removes the best die and the 1 itself. */
  onOne: z.enum(['nothing', 'complication', 'dropBest', 'dropBoth']),
  /** The player may keep the dice that a 1 would drop, and take a complication instead. */
  mayKeep: z.boolean(),
});
export type WildDie = z.infer<typeof wildDieSchema>;

/** Something that a point or token buys on a roll, for one each. */
const boostSchema = z.object({
  id: key,
  name,
  currency: key,
  /** One more die; twice the base dice; the difficulty lowered by 1; or a second, binding roll. */
  effect: z.enum(['die', 'double', 'ease', 'reroll']),
  /** The most on one roll. */
  limit: z.int().min(1).nullable(),
  /** It cannot be combined with any other boost. */
  alone: z.boolean(),
});
export type Boost = z.infer<typeof boostSchema>;

/** Grades by the least margin that earns each, in rising order. Failures count how far short the roll fell. */
const gradesSchema = z.array(z.object({ from: z.int().min(0), name }));

/** How a D6 game rolls, as data, so that a GM can define one. */
export const d6DiceSchema = z.object({
  wildDie: wildDieSchema.nullable(),
  /** The Wild Die of damage and resistance rolls. */
  damageWildDie: wildDieSchema.nullable(),
  /** Penalties never take a pool below this. At 0, an empty pool scores nothing. */
  leastDice: z.int().min(0).max(1),
  difficulties: z.array(namedDifficultySchema).min(1),
  usualDifficulty: difficulty,
  grades: z.object({ success: gradesSchema, failure: gradesSchema }).nullable(),
  boosts: z.array(boostSchema),
  /** Helpers roll against this and lend a die for each grade of success. Null when the game has no such rule. */
  helpDifficulty: difficulty.nullable(),
});
export type D6Dice = z.infer<typeof d6DiceSchema>;

/** What a roll's score is. A `margin` is how far it came in under its own target, so 0 or more hits. */
export type Scores = 'total' | 'successes' | 'passes' | 'margin';
