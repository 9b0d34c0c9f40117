import { z } from 'zod';
import { openingSchema } from '#shared/content/people.ts';
import { key, line, name } from '#shared/fields.ts';

const dice = z.int().min(0).max(100);
const price = z.int().min(0).max(1000);

const creationSchema = z.object({
  /** Dice to share out among the attributes. Null when the template fixes them. */
  attributes: z.object({ dice, min: dice, max: dice }).nullable(),
  skillDice: dice,
  /** The most that one skill or specialisation can stand above its parent. */
  maxDicePerSkill: dice,
  /** Whether a die can be split into its three pips. */
  splitDice: z.boolean(),
  /** Dice of specialisations that one skill die buys. Null when the game has no specialisations. */
  specialisationDice: dice.min(1).nullable(),
  /** An advantage costs a skill die a rank, and a disadvantage gives one. */
  freeAdvantages: dice,
  maxDisadvantageDice: dice,
  /** One budget for everything, counted in skill dice, which a house rule offers in place of the two. */
  pointPool: z.object({ points: price, perAttributeDie: price }).nullable(),
  /** What a player character starts with, unless their template says otherwise. */
  opening: openingSchema,
});

/** A price is in points for each whole die that the rating has now, or for each rank of a feature. */
const advancementSchema = z.object({
  skill: price,
  /** What a new skill gains over its attribute. */
  newSkillPips: z.int().min(1).max(9),
  /** Null when attributes never rise. */
  attribute: z.object({ price, maxDice: dice }).nullable(),
  advantage: price,
  shedDisadvantage: price,
  /** A rating rises one pip between sessions, and a skill or its specialisations but not both. */
  onePipASession: z.boolean(),
});

/** A D6 game as plain data. Its attributes, skills, templates and items are content, like any game's. */
export const d6DefinitionSchema = z.object({
  id: key,
  name,
  summary: line,
  credit: line,
  /** How it fights, which brings the wound tracks, derived values and what weapons and armour record. */
  style: z.enum(['segments', 'initiative']),
  /** The rating that plays each part in the style, where its id is not the part's own name. */
  parts: z.record(key, key),
  bioFields: z.array(z.object({ id: key, name })),
  money: z.object({ unit: line, quiet: z.boolean() }),
  /** What is spent on rolls besides points. */
  tokens: z.array(z.object({ id: key, name })),
  creation: creationSchema,
  advancement: advancementSchema,
  /** Whole dice for a quick NPC's attributes, best skills and fair skills. */
  npc: z.object({ attribute: dice, best: dice, fair: dice }),
  /** Where creation and advancement come from, when the game does not print its own. */
  borrowedFrom: line.nullable(),
});
export type D6Definition = z.infer<typeof d6DefinitionSchema>;

/** The feature groups that have a price. Any other group, such as an alien's abilities, is only recorded. */
export const ADVANTAGE = 'Advantage';
export const DISADVANTAGE = 'Disadvantage';
