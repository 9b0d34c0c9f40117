import { z } from 'zod';
import { key, line, name } from './fields.ts';

/** Pips in a D6 game, points in the others. */
export const steps = z.int().min(-300).max(300);

/** A skill or specialisation that the game does not list. */
export const writeInSchema = z.object({ id: key, name, parent: key.nullable() });

/** A trait, advantage or disadvantage that a character has. `subject` is what it applies to: "tanks". */
export const heldFeatureSchema = z.object({
  id: key,
  subject: line.default(''),
  rank: z.int().min(1).max(20).default(1),
});
export type HeldFeature = z.infer<typeof heldFeatureSchema>;

/** What a character is made of, in any game. */
export const buildSchema = z.object({
  templateId: key.nullable().default(null),
  /** The design chosen for the template's vehicle, where it leaves a choice. */
  modelId: key.optional(),
  /** Steps above the rating's parent, or the whole rating if it has none. A skill that is absent is untrained. */
  ratings: z.record(key, steps).default({}),
  writeIns: z.array(writeInSchema).max(200).default([]),
  features: z.array(heldFeatureSchema).max(100).default([]),
  /** Derived values as they stand on paper, which win over their formula. */
  printed: z.record(key, line).default({}),
  /** Derived values that the game prints and the formula agrees with. They still rise with their ratings. */
  attested: z.record(key, line).optional(),
});
export type Build = z.infer<typeof buildSchema>;

/** What points can buy: a higher rating, a feature, or being rid of one. */
export const advanceTargetSchema = z.object({
  kind: z.enum(['rating', 'feature', 'shed']),
  id: key,
  subject: line.default(''),
});
export type AdvanceTarget = z.infer<typeof advanceTargetSchema>;
