import { z } from 'zod';
import { itemEventSchema, type ItemEvent, type Possession } from '#shared/equipment.ts';
import { id, type Id } from '#shared/fields.ts';
import { holderId } from '#shared/ledger.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionIdOr } from '../sessions/sessions.ts';

export const itemEvents = table('item_events', 'purchase or other change of equipment', itemEventSchema);

/** Kept even when every weapon was full, since rounds fired before it may yet be entered. */
export const resupplies = table(
  'resupplies',
  'resupply',
  z.object({ id, holderId, sessionId: id.nullable() }),
);

/** When and why something happened. It counts in the current session unless it names another. */
export interface Occasion {
  sessionId?: Id | null;
  note?: string;
}

/** So many of an item, with the rounds that have been fired from them. */
export type Holding = Pick<Possession, 'quantity' | 'roundsSpent'>;

export const NOTHING: Holding = { quantity: 0, roundsSpent: 0 };

const ARRIVALS: ItemEvent['kind'][] = ['bought', 'found', 'issued', 'received'];

export function countsRounds(kind: ItemEvent['kind']): boolean {
  return kind === 'fired' || kind === 'reloaded';
}

/** What an event adds to its holder's stack. */
export function effectOf({ kind, quantity, roundsSpent }: ItemEvent): Holding {
  if (countsRounds(kind)) return { quantity: 0, roundsSpent: kind === 'fired' ? quantity : -quantity };
  return ARRIVALS.includes(kind)
    ? { quantity, roundsSpent }
    : { quantity: -quantity, roundsSpent: -roundsSpent };
}

export function plus(holding: Holding, more: Holding): Holding {
  return { quantity: holding.quantity + more.quantity, roundsSpent: holding.roundsSpent + more.roundsSpent };
}

export function minus(holding: Holding, less: Holding): Holding {
  return { quantity: holding.quantity - less.quantity, roundsSpent: holding.roundsSpent - less.roundsSpent };
}

/** `part` is the stack, with the quantity and the spent rounds that came or went. */
export function recordEvent(
  file: CampaignFile,
  kind: ItemEvent['kind'],
  part: Possession,
  given: Occasion & Partial<Pick<ItemEvent, 'ledgerId' | 'causeId' | 'most'>>,
): ItemEvent {
  const { sessionId, note = '', ledgerId = null, causeId = null, most = null } = given;
  return itemEvents.insert(file, {
    ...part,
    kind,
    stackId: part.id,
    roundsSpent: countsRounds(kind) ? 0 : part.roundsSpent,
    sessionId: sessionIdOr(file, sessionId),
    ledgerId,
    causeId,
    most,
    note,
  });
}
