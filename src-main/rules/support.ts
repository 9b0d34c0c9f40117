import type { Item } from '#shared/content/items.ts';
import type { Support } from '#shared/content/supports.ts';
import type { SupportCall } from '#shared/support.ts';
import type { Person } from './people.ts';

/** What a game adds to the request workflow that every game has. */
export interface SupportRules {
  allowance?: AllowanceRules;
  kit?: KitRules;
  /** Nobody may call twice in one turn. */
  oneCallATurn?: boolean;
}

/** A mission has only so many supports. The game's currencies then include `SUPPORT`. */
export interface AllowanceRules {
  /** What this team starts a mission with, each share under a label of its own. */
  shares(team: readonly Person[]): { label: string; amount: number }[];
  /** Each of the team may roll once for one more. */
  plea: { ratingId: string; difficulty(gained: number): number; inferred: string };
}

/** What a team may draw from the armoury for a mission. */
export interface KitRules {
  slots: KitSlot[];
  /** Why a commander might veto the item, or null. */
  objection(item: Item): string | null;
  /** Says which parts are ours rather than printed. */
  inferred: string;
}

export interface KitSlot {
  id: string;
  name: string;
  /** One allowance for the whole team, rather than one each. */
  team: boolean;
  /** Null is as many as they ask for. */
  limit: number | null;
  accepts(item: Item): boolean;
  /** What fills the slot when nobody asks for anything else. */
  standard: { itemId: string; quantity: number } | null;
}

/** A support that lasts counts the turn that it arrives in. */
export function turnsOf(
  support: Pick<Support, 'delay' | 'lasts'>,
  called: number,
): NonNullable<SupportCall['turns']> {
  const arrives = called + support.delay;
  return { called, arrives, ends: arrives + support.lasts - 1 };
}
