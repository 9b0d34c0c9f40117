import { z } from 'zod';
import { advanceTargetSchema, buildSchema, steps } from './build.ts';
import { characterKind, openingSchema } from './content/people.ts';
import { id, key, line, name, prose } from './fields.ts';
import type { ConditionTrack } from './sheet.ts';

export const playerSchema = z.object({ id, name, contact: line, notes: prose, deleted: z.boolean() });

/** When a player character joined the party. Attending an earlier session counts as having joined by it. */
const joiningSchema = z.object({
  /** The last session before they did. Null is from the start. */
  afterId: id.nullable(),
  /** The sessions that they came to as an NPC, which do not count. */
  guestAt: z.array(id),
});
export type Joining = z.infer<typeof joiningSchema>;

export const characterSchema = z.object({
  id,
  name,
  kind: characterKind,
  playerId: id.nullable(),
  /** The character whose crew or troops this NPC belongs to. */
  leaderId: id.nullable(),
  /** NPCs with the same group are listed together. */
  groupName: line,
  /** Still being built: it has no kit or balances yet, and takes no part in play. */
  draft: z.boolean(),
  /** Entered as they stand on paper, so the creation rules do not apply. */
  veteran: z.boolean(),
  /** The creation choices. Advances are stored apart. */
  build: buildSchema,
  /** The template whose kit they were given. */
  kitFrom: key.nullable(),
  /** Null until they are first a finished player character. */
  joined: joiningSchema.nullable(),
  /** While a finished character is a draft again: what they were, and the opening balances that the rules give that. */
  rebuilding: z.object({ build: buildSchema.nullable(), opening: openingSchema }).nullable(),
  /** Ratings that the player is saving for, in order. */
  goals: z.array(z.object({ ratingId: key, value: steps })).max(50),
  /** Short facts, by the ids of the game's biography fields. */
  bio: z.record(key, line),
  story: prose,
  /** Never shown to players. */
  notes: prose,
  /** A picture's hash. */
  portrait: z.string().nullable(),
  /** Whether players may know of this NPC. Player characters are always known. */
  shared: z.boolean(),
  deleted: z.boolean(),
});
export type Character = z.infer<typeof characterSchema>;

/** Something bought or earned after creation. It keeps the steps gained, and its ledger row the price paid. */
export const advanceSchema = z.object({
  id,
  characterId: id,
  target: advanceTargetSchema,
  steps,
  label: line,
  /** Null when it cost nothing, as when the dice gave it. */
  ledgerId: id.nullable(),
  sessionId: id.nullable(),
  refunded: z.boolean(),
});
export type Advance = z.infer<typeof advanceSchema>;

/** The track that says whether a character is in play. Every game has it. */
export const STATUS = 'status';
export const statusSchema = z.enum(['active', 'retired', 'captured', 'dead']);
export type Status = z.infer<typeof statusSchema>;

export const statusTrack: ConditionTrack = {
  id: STATUS,
  name: 'Status',
  levels: statusSchema.options.map((id) => ({ id, name: id, effect: '' })),
};

/** A move along a condition track. The latest in session order is how the character stands. */
export const conditionChangeSchema = z.object({
  id,
  characterId: id,
  track: key,
  level: key,
  sessionId: id.nullable(),
  reason: line,
  deleted: z.boolean(),
});
export type ConditionChange = z.infer<typeof conditionChangeSchema>;
