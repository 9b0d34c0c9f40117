import { DEBT, MONEY } from '#shared/currency.ts';
import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { balancesOf, ledger } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { entryOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { roundsOf } from './ammunition.ts';
import { carryProblemsOf } from './carrying.ts';
import { catalogItem, type CatalogItem } from './catalog.ts';
import { countsRounds } from './events.ts';
import { itemLabel, possessionsOf } from './possessions.ts';
import { whyUnstrikable } from './striking.ts';
import { standingPurchase, totalPrice } from './trade.ts';

export interface Stack extends Possession {
  item: CatalogItem;
  rounds: { left: number; full: number } | null;
  missionName: string | null;
}

export interface Inventory {
  name: string;
  money: number;
  debt: number;
  stacks: Stack[];
  /** What the holder's own items would cost today. Those on loan are left out. */
  worth: { total: number; unpriced: number };
  problems: string[];
}

function stackOf(file: CampaignFile, possession: Possession): Stack {
  return {
    ...possession,
    item: catalogItem(file, entryOf(file, 'items', possession.itemId)),
    rounds: roundsOf(file, possession),
    missionName: missions.find(file, possession.missionId)?.name ?? null,
  };
}

export function inventoryOf(file: CampaignFile, holderId: Id): Inventory {
  const held = possessionsOf(file, holderId).map((possession) => stackOf(file, possession));
  const owned = held.filter(({ source }) => source !== 'issued');
  const balances = balancesOf(file, holderId);
  return {
    name: holderOf(file, holderId).name,
    money: balances[MONEY] ?? 0,
    debt: balances[DEBT] ?? 0,
    stacks: [...Map.groupBy(held, ({ item }) => item.category).values()].flat(),
    worth: totalPrice(owned.map(({ item, quantity }) => ({ price: item.price, quantity }))),
    problems: carryProblemsOf(file, holderId),
  };
}

const VERBS: Record<ItemEvent['kind'], string> = {
  bought: 'Bought',
  sold: 'Sold',
  returned: 'Returned for a refund:',
  found: 'Gained',
  issued: 'Was issued',
  recalled: 'Handed back',
  gave: 'Gave',
  received: 'Received',
  lost: 'Lost',
  used: 'Used up',
  fired: 'Fired',
  reloaded: 'Loaded',
};

export interface EventLine extends ItemEvent {
  /** "Bought 3 × Rations". */
  text: string;
  sessionNumber: number | null;
  /** The money that changed hands. */
  amount: number | null;
  refundable: boolean;
  strikable: boolean;
}

export function eventLine(file: CampaignFile, event: ItemEvent): EventLine {
  const { kind, quantity, sessionId, ledgerId } = event;
  const rounds = `${counted(quantity, 'round')}, ${entryOf(file, 'items', event.itemId).name}`;
  return {
    ...event,
    text: `${VERBS[kind]} ${countsRounds(kind) ? rounds : itemLabel(file, event)}`,
    sessionNumber: sessions.find(file, sessionId)?.number ?? null,
    amount: ledgerId === null || kind === 'returned' ? null : ledger.get(file, ledgerId).amount,
    refundable: ledgerId !== null && standingPurchase(file, ledgerId)?.id === event.id,
    strikable: whyUnstrikable(file, event) === null,
  };
}
