import { z } from 'zod';
import { id, key, line } from './fields.ts';
import { holderId } from './ledger.ts';

export const QUANTITY_LIMIT = 1_000_000;
export const quantity = z.int().min(1).max(QUANTITY_LIMIT);

/** A stack of one item that somebody holds. */
export const possessionSchema = z.object({
  id,
  holderId,
  itemId: key,
  quantity,
  worn: z.boolean(),
  /** The holder's own, or on loan until recalled. */
  source: z.enum(['owned', 'issued']),
  /** The mission that it was issued for. */
  missionId: id.nullable(),
  /** The requisition that it was issued on. */
  requestId: id.nullable(),
  /** Rounds fired since the last resupply. */
  roundsSpent: z.int().min(0),
  note: line,
  deleted: z.boolean(),
});
export type Possession = z.infer<typeof possessionSchema>;

/** Something that happened to a holder's equipment. */
export const itemEventSchema = z.object({
  id,
  holderId,
  itemId: key,
  kind: z.enum([
    'bought',
    'sold',
    'returned',
    'found',
    'issued',
    'recalled',
    'gave',
    'received',
    'lost',
    'used',
    'fired',
    'reloaded',
  ]),
  /** Rounds when `fired` or `reloaded`, otherwise items. A reload can turn out to have put in none. */
  quantity: z.int().min(0).max(1e12),
  stackId: id.nullable(),
  /** The rounds that had been fired from the items that came or went. */
  roundsSpent: z.int().min(0),
  /** The most that a reload could put in, or a recall take. Null is no limit. */
  most: z.int().min(0).nullable(),
  /** The gift that was `received`, or the resupply or used clip behind a reload. */
  causeId: id.nullable(),
  sessionId: id.nullable(),
  /** The payment, which keeps the price paid. */
  ledgerId: id.nullable(),
  /** The requisition that the items were issued on. */
  requestId: id.nullable(),
  note: line,
  /** Struck out. */
  deleted: z.boolean(),
});
export type ItemEvent = z.infer<typeof itemEventSchema>;

export const shoppingLineSchema = z.object({ id, holderId, itemId: key, quantity, deleted: z.boolean() });

/** One entry of an item's `stats`, as the GM fills it in. A blank field is left out of `stats`. */
export interface StatField {
  /** Its key in `stats`. Dots reach into objects: `weapon.damage`. */
  id: string;
  name: string;
  /** `dice` is stored as its code, "3D+2"; a `choice` as its id. */
  kind: 'dice' | 'number' | 'text' | 'flag' | 'choice';
  choices?: { id: string; name: string }[];
}
