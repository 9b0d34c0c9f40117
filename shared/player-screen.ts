import { z } from 'zod';
import { id } from './fields.ts';
import { pictureHash } from './notebook.ts';

/** What the GM has sent to the player screen. A fight is named by its encounter. */
export const shownSchema = z.union([
  z.strictObject({ kind: z.enum(['note', 'character', 'scene', 'clock', 'roll', 'fight']), id }),
  z.strictObject({ kind: z.literal('picture'), hash: pictureHash }),
]);
export type Shown = z.infer<typeof shownSchema>;
