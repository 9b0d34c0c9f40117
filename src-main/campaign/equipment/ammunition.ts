import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { entryOf } from '../ruleset.ts';
import { sessionIdOr } from '../sessions/sessions.ts';
import { recordEvent, resupplies, type Occasion } from './events.ts';
import { loseItem } from './moves.ts';
import { itemLabel } from './possessions.ts';
import { changeStack } from './replay.ts';
import { stackFor, stacksAfter } from './stack-past.ts';

/** The rounds in a stack of weapons, or null for items that count none. */
export function roundsOf(file: CampaignFile, stack: Possession): { left: number; full: number } | null {
  const { magazine } = entryOf(file, 'items', stack.itemId);
  if (magazine === null) return null;
  const full = magazine * stack.quantity;
  return { left: Math.max(0, full - stack.roundsSpent), full };
}

type Loading = Occasion & { id: Id };

/** Records rounds fired, or below zero put in, in their session. Returns the stack as that session leaves it. */
export function changeRounds(
  file: CampaignFile,
  change: Loading & Partial<Pick<ItemEvent, 'causeId' | 'most'>>,
  fired: number,
): Possession {
  const { stack, moment } = stackFor(file, change);
  const roundsSpent = Math.max(fired, -stack.roundsSpent);
  changeStack(file, stack, moment, { quantity: 0, roundsSpent });
  const rounds = { ...stack, quantity: Math.abs(roundsSpent) };
  if (fired > 0) recordEvent(file, 'fired', rounds, change);
  else recordEvent(file, 'reloaded', rounds, { most: -fired, ...change });
  return { ...stack, roundsSpent: stack.roundsSpent + roundsSpent };
}

export function spendAmmunition(file: CampaignFile, firing: Loading & { rounds: number }): Possession {
  const { stack } = stackFor(file, firing);
  const loaded = roundsOf(file, stack);
  if (!loaded) throw new Refusal(`${itemLabel(file, stack)} does not count rounds.`);
  if (firing.rounds > loaded.left) {
    throw new Refusal(
      `That is ${firing.rounds} fired, and ${itemLabel(file, stack)} has ${loaded.left} left. Reload first.`,
    );
  }
  return changeRounds(file, firing, firing.rounds);
}

/** Fills a stack of weapons, or one of them by using up a spare clip from the stack `fromId`. */
export function reload(file: CampaignFile, loading: Loading & { fromId?: Id }): Possession {
  const { fromId, sessionId } = loading;
  const { stack } = stackFor(file, loading);
  if (stack.roundsSpent === 0) throw new Refusal(`${itemLabel(file, stack)} needs no reloading.`);
  if (fromId === undefined) return changeRounds(file, { ...loading, most: null }, -stack.roundsSpent);
  const used = loseItem(file, { id: fromId, quantity: 1, how: 'used', sessionId });
  const clip = entryOf(file, 'items', used.itemId);
  if (!clip.ammunition) throw new Refusal(`${clip.name} is not ammunition.`);
  const rounds = entryOf(file, 'items', stack.itemId).magazine ?? stack.roundsSpent;
  return changeRounds(file, { ...loading, causeId: used.id }, -rounds);
}

/** Fills every weapon that a holder has. */
export function resupply(file: CampaignFile, holderId: Id, { note, ...when }: Occasion = {}): void {
  const { id: causeId, sessionId } = resupplies.insert(file, {
    holderId,
    sessionId: sessionIdOr(file, when.sessionId),
  });
  for (const { id, roundsSpent } of stacksAfter(file, holderId, sessionId)) {
    if (roundsSpent > 0) changeRounds(file, { id, sessionId, note, causeId, most: null }, -roundsSpent);
  }
}
