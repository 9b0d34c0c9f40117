import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { sessionIdOr, sessionNumberOf, sessions } from '../sessions/sessions.ts';
import { effectOf, itemEvents, minus, NOTHING, type Holding } from './events.ts';
import { possessions, possessionsOf } from './possessions.ts';

/** A session's number, and a place in that session. */
export interface Moment {
  number: number;
  place: number;
}

const TODAY: Moment = { number: Infinity, place: Infinity };

function endOf(file: CampaignFile, sessionId: Id | null): Moment {
  return { number: sessions.find(file, sessionId)?.number ?? 0, place: Infinity };
}

/** What something else caused stands in the place of its cause, whenever it was written. */
export function momentOf(
  file: CampaignFile,
  { id, sessionId, causeId }: { id: Id; sessionId: Id | null; causeId?: Id | null },
): Moment {
  return { ...endOf(file, sessionId), place: causeId ?? id };
}

export function compareMoments(a: Moment, b: Moment): number {
  return a.number - b.number || a.place - b.place;
}

/** The stack that an event was about, even if nothing is left of it. */
export function stackBehind(file: CampaignFile, { stackId }: ItemEvent): Possession {
  const stack = possessions.find(file, stackId);
  if (!stack) throw new Refusal('Muster cannot tell which items that was about. Add or remove them by hand.');
  return stack;
}

/** A purchase and its refund are both left out: it never happened. */
export function eventsAfter(file: CampaignFile, stackId: Id, { number, place }: Moment): ItemEvent[] {
  const moment = `${sessionNumberOf('item_events')}, coalesce(causeId, id)`;
  return itemEvents.where(
    file,
    `stackId = ? AND (${moment}) > (?, ?) AND NOT EXISTS (
       SELECT 1 FROM main.item_events AS refund WHERE refund.ledgerId = item_events.ledgerId AND refund.kind = 'returned'
     ) ORDER BY ${moment}, id`,
    stackId,
    number,
    place,
  );
}

/** A stack as it stood at a moment: as it is now, with later events taken back. */
export function stackAt(file: CampaignFile, stack: Possession, moment: Moment): Possession {
  const now: Holding = stack.deleted ? NOTHING : stack;
  const { quantity, roundsSpent } = eventsAfter(file, stack.id, moment).map(effectOf).reduce(minus, now);
  return { ...stack, quantity, roundsSpent: Math.max(0, roundsSpent) };
}

/**
 * A stack as something entered for a session finds it: as that session left it, even if it has gone since.
 * If it did not have `needed` by then, the items were entered late themselves, and it is taken as it is today.
 */
export function stackFor(
  file: CampaignFile,
  { id, sessionId }: { id: Id; sessionId?: Id | null },
  needed = 1,
): { stack: Possession; moment: Moment } {
  const moment = endOf(file, sessionIdOr(file, sessionId));
  const stack = stackAt(file, possessions.find(file, id) ?? possessions.get(file, id), moment);
  if (stack.quantity >= needed) return { stack, moment };
  if (stack.deleted && stack.quantity > 0)
    throw new Refusal(`That is ${needed}, and there were only ${stack.quantity} then.`);
  return { stack: possessions.get(file, id), moment: TODAY };
}

/** A holder's stacks as a session left them. */
export function stacksAfter(file: CampaignFile, holderId: Id, sessionId: Id | null): Possession[] {
  const moment = endOf(file, sessionId);
  const ids = file.all<{ id: Id }>(
    `SELECT id FROM possessions WHERE holderId = ? AND NOT deleted
     UNION SELECT stackId FROM item_events WHERE holderId = ? AND ${sessionNumberOf('item_events')} > ?`,
    holderId,
    holderId,
    moment.number,
  );
  return ids
    .flatMap(({ id }) => possessions.find(file, id) ?? [])
    .map((stack) => stackAt(file, stack, moment))
    .filter(({ quantity }) => quantity > 0);
}

/** The stacks that something entered for a session can name: those held then, and other items held today. */
export function stacksFor(file: CampaignFile, holderId: Id, sessionId: Id): Possession[] {
  const then = stacksAfter(file, holderId, sessionId);
  const since = possessionsOf(file, holderId).filter(
    ({ itemId }) => !then.some((each) => each.itemId === itemId),
  );
  return [...then, ...since];
}
