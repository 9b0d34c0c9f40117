import type { ItemEvent, Possession } from '#shared/equipment.ts';
import { clamp } from '#shared/numbers.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderName } from '../characters/characters.ts';
import { amend, ledger, standingAmount } from '../ledger/ledger.ts';
import { entryOf } from '../ruleset.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';
import {
  effectOf,
  itemEvents,
  minus,
  NOTHING,
  plus,
  recordEvent,
  resupplies,
  type Holding,
} from './events.ts';
import { isBequest, joinBequests, receiptsOf } from './gifts.ts';
import { goesOn, possessions, splitOff, stackLike } from './possessions.ts';
import { compareMoments, eventsAfter, momentOf, stackAt, stackBehind, type Moment } from './stack-past.ts';

/** A later event that can no longer have happened, with the quantity that was cut from it. */
export type Cut = ItemEvent;

const FATES: Partial<Record<ItemEvent['kind'], string>> = {
  sold: 'sold',
  gave: 'handed on',
  used: 'used up',
};

/** "Ash has since sold". */
export function fateOf(file: CampaignFile, { holderId, kind }: Cut): string {
  return `${holderName(file, holderId)} has since ${FATES[kind] ?? 'lost'}`;
}

/** Gives a stack its part in each later resupply that found it full, so that it can take up what is now spent. */
function joinResupplies(file: CampaignFile, stack: Possession, after: Moment): void {
  const missed = resupplies.where(
    file,
    `holderId = ? AND ${sessionNumberOf('resupplies')} >= ?
     AND NOT EXISTS (SELECT 1 FROM item_events WHERE causeId = resupplies.id AND stackId = ?)`,
    stack.holderId,
    after.number,
    stack.id,
  );
  for (const { id, sessionId } of missed) {
    if (compareMoments(momentOf(file, { id, sessionId }), after) > 0)
      recordEvent(file, 'reloaded', { ...stack, quantity: 0 }, { sessionId, causeId: id });
  }
}

function revise(file: CampaignFile, event: ItemEvent, to: Holding): void {
  itemEvents.update(file, event.id, to.quantity === 0 ? { deleted: true } : to);
}

function reviseWithPayment(file: CampaignFile, event: ItemEvent, to: Holding): void {
  revise(file, event, to);
  if (event.ledgerId === null || to.quantity === event.quantity) return;
  const payment = ledger.get(file, event.ledgerId);
  const amount = Math.round((standingAmount(file, payment) * to.quantity) / event.quantity);
  const kind = to.quantity === 0 ? 'refund' : 'correction';
  amend(file, payment, { amount, kind, reason: `Taken back: ${payment.reason}` });
}

/** Has whoever received a gift get what it now is. */
function reviseReceipt(file: CampaignFile, gift: ItemEvent): Cut[] {
  const { quantity, roundsSpent } = itemEvents.live(file, gift.id) ?? NOTHING;
  const to = { quantity, roundsSpent };
  return receiptsOf(file, gift).flatMap((receipt) => {
    revise(file, receipt, to);
    return changeStack(file, stackBehind(file, receipt), momentOf(file, receipt), minus(to, receipt));
  });
}

/** Makes a sale, gift or loss one of `to` instead. Its payment, or whoever received it, follows. */
export function reviseDeparture(file: CampaignFile, event: ItemEvent, to: Holding): Cut[] {
  reviseWithPayment(file, event, to);
  return reviseReceipt(file, event);
}

/** One that had gone comes back, into the stack of its like if its holder has begun another. */
function store(file: CampaignFile, stack: Possession, holding: Holding): void {
  if (holding.quantity <= 0) return void possessions.update(file, stack.id, { deleted: true });
  const alike = stack.deleted && stackLike(file, stack);
  if (alike) {
    for (const { id } of itemEvents.where(file, 'stackId = ?', stack.id))
      itemEvents.update(file, id, { stackId: alike.id });
    possessions.update(file, alike.id, plus(alike, holding));
  } else {
    const worn = stack.worn && (!stack.deleted || goesOn(file, stack));
    possessions.update(file, stack.id, { ...holding, worn, deleted: false });
  }
}

/**
 * Adds `change` to a stack at a moment, and plays what happened to it afterwards again. A reload takes up the
 * rounds then spent, a recall or a bequest of everything takes everything, and nothing is fired, lost, sold or
 * handed on that is no longer there.
 */
export function changeStack(file: CampaignFile, { id }: Possession, moment: Moment, change: Holding): Cut[] {
  const stack = possessions.find(file, id) ?? possessions.get(file, id);
  const { magazine } = entryOf(file, 'items', stack.itemId);
  if (magazine !== null) joinResupplies(file, stack, moment);
  if (change.quantity > 0) joinBequests(file, stack, moment);
  let was: Holding = stackAt(file, stack, moment);
  let now = plus(was, change);
  now.roundsSpent = Math.max(0, now.roundsSpent);
  const departures: [ItemEvent, Holding][] = [];
  for (const event of eventsAfter(file, id, moment)) {
    let [before, after] = [effectOf(event), effectOf(event)];
    if (event.kind === 'reloaded') {
      const quantity = Math.min(now.roundsSpent, event.most ?? Infinity);
      if (quantity !== event.quantity) after = effectOf(itemEvents.update(file, event.id, { quantity }));
    } else if (event.kind === 'fired' && now.quantity <= 0 && was.quantity > 0) {
      itemEvents.update(file, event.id, { deleted: true });
      after = NOTHING;
    } else if (before.quantity < 0 || event.kind === 'gave') {
      const short = clamp(event.quantity - now.quantity, 0, Math.max(0, was.quantity - now.quantity));
      const all =
        ((event.kind === 'recalled' && event.most === null) || isBequest(file, event)) &&
        event.quantity === was.quantity;
      const went = splitOff(was, event.quantity, magazine);
      const goes = splitOff(
        now,
        all ? Math.max(0, now.quantity) : Math.max(0, event.quantity - short),
        magazine,
      );
      const to = plus(event, minus(goes, went));
      if (to.quantity === 0 || to.quantity !== event.quantity || to.roundsSpent !== event.roundsSpent)
        departures.push([event, { ...to, roundsSpent: Math.max(0, to.roundsSpent) }]);
      [before, after] = [minus(NOTHING, went), minus(NOTHING, goes)];
    }
    [was, now] = [plus(was, before), plus(now, after)];
  }
  const most = change.quantity < 0 ? now.quantity * (magazine ?? 0) : Infinity;
  store(file, stack, { ...now, roundsSpent: clamp(now.roundsSpent, 0, Math.max(0, most)) });
  // Items may come back by way of another holder, so this stack's past is put right before theirs.
  for (const [event, to] of departures) reviseWithPayment(file, event, to);
  return departures.flatMap(([event, to]) => [
    ...(to.quantity < event.quantity ? [{ ...event, quantity: event.quantity - to.quantity }] : []),
    ...reviseReceipt(file, event),
  ]);
}
