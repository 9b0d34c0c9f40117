import { z } from 'zod';
import { id, key, type Id } from './fields.ts';

/** Names a row of the campaign by its id, or an entry of the game's content by its key. */
export const recordKey = z.strictObject({ kind: key, id: z.union([id, key]) });
export type RecordKey = z.infer<typeof recordKey>;

/** Something that a link or a search can reach. */
export interface RecordRef extends RecordKey {
  name: string;
  /** What the GM calls its kind: "Place", "NPC". */
  noun: string;
  /** The screen that shows it, such as `/notebook/12`. */
  route: string;
}

/** The whole party, or the player of one character, by the character's id. */
export const audienceSchema = z.union([z.literal('party'), id]);
export type Audience = 'party' | Id;
