import { z } from 'zod';
import { amount, line } from '../fields.ts';
import { entrySchema } from './entry.ts';

export const itemSchema = entrySchema.extend({
  category: line,
  /** In hundredths. Null when no price is known, which never means free. */
  price: amount.min(0).nullable().default(null),
  /** Normally issued by a quartermaster rather than bought. */
  requisition: z.boolean().default(false),
  wearable: z.boolean().default(false),
  /** One of these is used up to reload a weapon. */
  ammunition: z.boolean().default(false),
  /** Rounds in a full load, for weapons that count them. */
  magazine: z.int().min(1).nullable().default(null),
});
export type Item = z.infer<typeof itemSchema>;
