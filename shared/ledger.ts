import { z } from 'zod';
import { amount, day, id, key } from './fields.ts';

/** The holder of the party purse and of shared equipment. */
export const PARTY = 0;

/** A character, a mission (for its allowance), or `PARTY`. */
export const holderId = z.int().min(PARTY);

export const ledgerRowSchema = z.object({
  id,
  holderId,
  currency: key,
  amount,
  kind: z.enum([
    'opening',
    'award',
    'advance',
    'purchase',
    'sale',
    'transfer',
    'spend',
    'adjustment',
    'correction',
    'refund',
  ]),
  reason: z.string(),
  /** The session that it counts in. Null is before play began. */
  sessionId: id.nullable(),
  /** The day that it was written, or its session's day when written during it or for an earlier one. */
  date: day,
  /** The row that a correction or refund amends. */
  citesId: id.nullable(),
});
export type LedgerRow = z.infer<typeof ledgerRowSchema>;

/** Something that a game lets points or tokens go on, besides rolls and advances. */
export interface Outlay {
  id: string;
  name: string;
  currency: string;
  /** The rule, in a sentence or two. */
  summary: string;
  /** What one character pays for it. Null when the GM names the price, and several may share it. */
  price: number | null;
}

/** By currency. */
export type Balances = Record<string, number>;
