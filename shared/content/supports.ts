import { z } from 'zod';
import { key, line, name } from '../fields.ts';
import { entrySchema } from './entry.ts';

const turns = z.int().min(0).max(1000);

/** Help that the party can ask for from off the map. */
export const supportSchema = entrySchema.extend({
  /** How often one granted request can be called. Null is as often as they like. */
  uses: z.int().min(1).max(1000).nullable().default(1),
  /** What one use is called: "strike", "pass". */
  useName: name.default('call'),
  /** Turns from a call to its arrival. */
  delay: turns.default(0),
  /** Turns that a call stays in effect, counting the one that it arrives in. */
  lasts: turns.min(1).default(1),
  /** The ways in which it can be called, such as a battery's kinds of round. */
  variants: z.array(z.object({ id: key, name, summary: line.default('') })).default([]),
  /** Munitions that must last through all of its uses. */
  stores: z.array(z.object({ id: key, name, count: z.int().min(1) })).default([]),
  /** Why it is not simply granted. The GM gives a reason to go ahead. */
  restriction: line.nullable().default(null),
});
export type Support = z.infer<typeof supportSchema>;
