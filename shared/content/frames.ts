import { z } from 'zod';
import { key } from '../fields.ts';
import { entrySchema } from './entry.ts';

/** A premise to start a campaign from. */
export const frameSchema = entrySchema.extend({
  /** The templates that the game suggests for it. */
  templateIds: z.array(key).default([]),
});
