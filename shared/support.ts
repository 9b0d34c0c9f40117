import { z } from 'zod';
import { quantity } from './equipment.ts';
import { id, key, line, name } from './fields.ts';

/** The currency of a mission's allowance, in games that have one. */
export const SUPPORT = 'support';

export const turn = z.int().min(1).max(100_000);

/** Someone asked for a support, for an item (a requisition), or for something else in their own words. */
export const supportRequestSchema = z.object({
  id,
  /** Null when the whole party asked. */
  characterId: id.nullable(),
  what: name,
  supportId: key.nullable(),
  itemId: key.nullable(),
  quantity,
  note: line,
  sessionId: id.nullable(),
  missionId: id.nullable(),
  /** With no mission of its own, it stays so instead of joining the current one. */
  outsideMissions: z.boolean(),
  /** What the GM decided. Being used up is not stored: it follows from the calls, or the items held. */
  decision: z.enum(['pending', 'granted', 'refused', 'expired']),
  /** Why it was refused or expired. */
  reason: line,
  /** The uses that were granted. Null is unlimited. */
  uses: z.int().min(1).nullable(),
  /** What it took from the mission's allowance. */
  ledgerId: id.nullable(),
  deleted: z.boolean(),
});
export type SupportRequest = z.infer<typeof supportRequestSchema>;

export const requestState = z.enum(['pending', 'granted', 'used', 'refused', 'expired']);
export type RequestState = z.infer<typeof requestState>;

/** One use of a granted request. */
export const supportCallSchema = z.object({
  id,
  requestId: id,
  characterId: id.nullable(),
  sessionId: id.nullable(),
  /** The fight that its caller was in, if Muster was running one. */
  fightId: id.nullable(),
  variant: key.nullable(),
  target: line,
  /** The turns that it was called on, arrives on and last has effect on. Null outside a fight. */
  turns: z.object({ called: turn, arrives: z.int(), ends: z.int() }).nullable(),
  /** Munitions fired, by the ids of the support's stores. */
  spent: z.record(key, z.int().min(0)),
  deleted: z.boolean(),
});
export type SupportCall = z.infer<typeof supportCallSchema>;

/** A character's roll for one more support on a mission. */
export const pleaSchema = z.object({ id, missionId: id, characterId: id, rollId: id });
