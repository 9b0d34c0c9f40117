import { z } from 'zod';
import { id, key, line } from '../fields.ts';
import { FIGURE_LIMIT, groupSchema, planSchema } from '../fight.ts';
import { entrySchema } from './entry.ts';

/** Whether they come in the vehicle that they pilot. */
const mounted = z.boolean().default(false);

/** Where a group's figures come from. */
export const sourceSchema = z.discriminatedUnion('from', [
  /** Whoever is at the table when the fight starts, apart from those whom another group names. */
  z.object({ from: z.literal('party'), mounted, followers: z.boolean().default(false) }),
  z.object({ from: z.literal('character'), id, mounted }),
  /** A vehicle of the campaign with its pilot. With `crewFights`, those aboard are figures of their own. */
  z.object({ from: z.literal('vehicle'), id, crewFights: z.boolean().default(false) }),
  /** Nameless copies of a ready-made person, each perhaps in a vehicle of one design. Nothing of them is kept. */
  z.object({
    from: z.literal('library'),
    /** Null for a vehicle that needs nobody in particular. */
    personId: key.nullable().default(null),
    count: z.int().min(1).max(FIGURE_LIMIT, 'is over the limit of 1,000 figures').default(1),
    /** In place of the library's name. */
    name: line.default(''),
    modelId: key.nullable().default(null),
    choices: z.record(key, key).default({}),
    fittings: z.array(key).max(60).default([]),
    crew: z
      .array(z.object({ post: key, personId: key }))
      .max(60)
      .default([]),
  }),
]);
export type Source = z.infer<typeof sourceSchema>;

export const encounterGroupSchema = groupSchema.extend({ who: sourceSchema });
export type EncounterGroup = z.infer<typeof encounterGroupSchema>;

/** All that a fight starts from. */
export const setupSchema = planSchema.extend({ groups: z.array(encounterGroupSchema).max(200).default([]) });
export type Setup = z.infer<typeof setupSchema>;

/** An encounter that a game or an adventure ships with, to copy into a campaign. */
export const readyEncounterSchema = entrySchema.extend({
  /** Its adventure, or any other heading to list it under. */
  group: line.default(''),
  setup: setupSchema,
});
