import { z } from 'zod';
import { id, line, name, prose } from './fields.ts';

/** Something that happened in the world. Its date is free text, so the GM gives the order. */
export const timelineEventSchema = z.object({
  id,
  /** The session that it comes after. Null is before the campaign began. */
  sessionId: id.nullable(),
  position: z.int(),
  worldDate: line,
  name,
  shared: z.boolean(),
  deleted: z.boolean(),
  body: prose,
});
export type TimelineEvent = z.infer<typeof timelineEventSchema>;
