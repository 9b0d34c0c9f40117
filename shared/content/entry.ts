import { z } from 'zod';
import { key, line, name } from '../fields.ts';

/** What every kind of game content has. */
export const entrySchema = z.object({
  id: key,
  name,
  summary: z.string().max(2000).default(''),
  /** Says which of its values are ours rather than printed. Null when all are printed. */
  inferred: line.nullable().default(null),
  /** Made or changed by the GM. */
  homebrew: z.boolean().default(false),
  /** No longer on offer, but kept for whoever already has it. */
  withdrawn: z.boolean().default(false),
  /** Numbers that only its game understands. The game parses them. */
  stats: z.record(z.string(), z.json()).default({}),
});
export type Entry = z.infer<typeof entrySchema>;

/** The entries of one kind that have not been withdrawn. */
export function onOffer<Offered extends Entry>(entries: ReadonlyMap<string, Offered>): Offered[] {
  return [...entries.values()].filter(({ withdrawn }) => !withdrawn);
}
