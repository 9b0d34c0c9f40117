import { z } from 'zod';
import { buildSchema, steps } from '../build.ts';
import { amount, key, line } from '../fields.ts';
import { entrySchema } from './entry.ts';

/** An attribute or stat (no parent), or a skill (its attribute is its parent). */
export const ratingSchema = entrySchema.extend({ parent: key.nullable().default(null) });

export const featureSchema = entrySchema.extend({
  /** "Trait", "Advantage", "Disadvantage": features are listed under it. */
  group: line,
  /** What to ask when it applies to one thing, such as "Which enemy?". */
  subjectPrompt: line.nullable().default(null),
  subjects: z.array(line).default([]),
  maxRank: z.int().min(1).default(1),
  /** Left off what players choose from, as an alien's abilities would give the aliens away. */
  npcOnly: z.boolean().default(false),
});
export type Feature = z.infer<typeof featureSchema>;

export const kitSchema = z.array(
  z.object({ itemId: key, quantity: z.int().min(1).default(1), worn: z.boolean().default(false) }),
);
export type Kit = z.infer<typeof kitSchema>;

/** Opening balances, by currency. */
export const openingSchema = z.record(key, amount);
export type Opening = z.infer<typeof openingSchema>;

export const characterKind = z.enum(['pc', 'npc']);

/** The vehicle that comes with a template's kit. */
const templateVehicleSchema = z.object({
  /** Its design, or our suggestion where there is a choice. */
  modelId: key,
  /** What it is called where the GM chooses the design: "Gear". Null when the design is fixed. */
  chosenAs: line.nullable().default(null),
  /** Fitted on top of the design's own. */
  fittings: z.array(key).max(20).default([]),
});

/** A starting point for a character: an archetype, a role, or a kind with its own budget. */
export const templateSchema = entrySchema.extend({
  kinds: z.array(characterKind).default(['pc', 'npc']),
  ratings: z.record(key, steps).default({}),
  /** Our advice on which ratings to spend on. One that is listed twice gets twice as much. */
  suggested: z.array(key).default([]),
  kit: kitSchema.default([]),
  /** Items that older campaigns were given in this kit, perhaps in place of one that it has now. */
  formerKit: z.array(z.object({ itemId: key, insteadOf: key.optional() })).optional(),
  vehicle: templateVehicleSchema.optional(),
  opening: openingSchema.default({}),
});
export type Template = z.infer<typeof templateSchema>;

/** A finished character in the library, to copy into a campaign. */
export const readyMadeSchema = entrySchema.extend({
  kind: characterKind,
  group: line,
  build: buildSchema,
  kit: kitSchema.default([]),
  opening: openingSchema.default({}),
  bio: z.record(key, line).default({}),
});
