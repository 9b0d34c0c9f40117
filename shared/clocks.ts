import { z } from 'zod';
import { id, name } from './fields.ts';

export const MOST_SEGMENTS = 24;

/** Something that happens once all its segments are filled. It may run over several scenes and sessions. */
export const clockSchema = z.object({
  id,
  name,
  segments: z.int().min(1).max(MOST_SEGMENTS),
  filled: z.int().min(0).max(MOST_SEGMENTS),
  shared: z.boolean(),
  deleted: z.boolean(),
});
export type Clock = z.infer<typeof clockSchema>;
