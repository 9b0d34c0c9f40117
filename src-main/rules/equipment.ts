import type { z } from 'zod';
import type { Item } from '#shared/content/items.ts';
import type { StatField } from '#shared/equipment.ts';
import type { Person } from './people.ts';

/** What a game makes of the items in its catalog. */
export interface EquipmentRules {
  /** The entries of an item's `stats` that a GM can fill in. Any may be left blank. */
  statFields: StatField[];
  /** Checks the `stats` of an item that the GM made or changed. */
  statsSchema: z.ZodType;
  /** An item's numbers in one line, "Damage 4D, range 20 m", or nothing when it has none. */
  describe(item: Item): string;
  /** Whole sentences on whatever this person holds and may not carry. The GM can override them. */
  carryProblems?(person: Person): string[];
}
