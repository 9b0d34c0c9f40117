import { z } from 'zod';
import { id, key, line } from './fields.ts';
import { holderId } from './ledger.ts';

/** A stack of one item that somebody holds. */
export const possessionSchema = z.object({
  id,
  holderId,
  itemId: key,
  quantity: z.int().min(1).max(1_000_000),
  worn: z.boolean(),
  /** Starting kit, the holder's own, or on loan until recalled. */
  source: z.enum(['kit', 'owned', 'issued']),
  /** The mission that it was issued for. */
  missionId: id.nullable(),
  /** Rounds fired since the last resupply. */
  roundsSpent: z.int().min(0),
  note: line,
  deleted: z.boolean(),
});
export type Possession = z.infer<typeof possessionSchema>;

/** One entry of an item's `stats`, as the GM fills it in. A blank field is left out of `stats`. */
export interface StatField {
  /** Its key in `stats`. Dots reach into objects: `weapon.damage`. */
  id: string;
  name: string;
  /** `dice` is stored as its code, "3D+2"; a `choice` as its id. */
  kind: 'dice' | 'number' | 'text' | 'flag' | 'choice';
  choices?: { id: string; name: string }[];
}
