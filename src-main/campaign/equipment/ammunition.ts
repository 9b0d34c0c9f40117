import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { entryOf } from '../ruleset.ts';
import { recordEvent, type Occasion } from './events.ts';
import { loseItem } from './moves.ts';
import { itemLabel, possessions, possessionsOf } from './possessions.ts';

/** The rounds in a stack of weapons, or null for items that count none. */
export function roundsOf(file: CampaignFile, stack: Possession): { left: number; full: number } | null {
  const { magazine } = entryOf(file, 'items', stack.itemId);
  if (magazine === null) return null;
  const full = magazine * stack.quantity;
  return { left: Math.max(0, full - stack.roundsSpent), full };
}

export function spendAmmunition(
  file: CampaignFile,
  firing: Occasion & { id: Id; rounds: number },
): Possession {
  const stack = possessions.get(file, firing.id);
  const loaded = roundsOf(file, stack);
  if (!loaded) throw new Refusal(`${itemLabel(file, stack)} does not count rounds.`);
  if (firing.rounds > loaded.left) {
    throw new Refusal(
      `That is ${firing.rounds} fired, and ${itemLabel(file, stack)} has ${loaded.left} left. Reload first.`,
    );
  }
  recordEvent(file, 'fired', { ...stack, quantity: firing.rounds }, firing);
  return possessions.update(file, stack.id, { roundsSpent: stack.roundsSpent + firing.rounds });
}

/** Fills a stack of weapons, or one of them by using up a spare clip from the stack `fromId`. */
export function reload(file: CampaignFile, loading: Occasion & { id: Id; fromId?: Id }): Possession {
  const stack = possessions.get(file, loading.id);
  if (stack.roundsSpent === 0) throw new Refusal(`${itemLabel(file, stack)} needs no reloading.`);
  let rounds = stack.roundsSpent;
  if (loading.fromId !== undefined) {
    const clip = entryOf(file, 'items', possessions.get(file, loading.fromId).itemId);
    if (!clip.ammunition) throw new Refusal(`${clip.name} is not ammunition.`);
    loseItem(file, { id: loading.fromId, quantity: 1, how: 'used', sessionId: loading.sessionId });
    rounds = Math.min(rounds, entryOf(file, 'items', stack.itemId).magazine ?? rounds);
  }
  recordEvent(file, 'reloaded', { ...stack, quantity: rounds }, loading);
  return possessions.update(file, stack.id, { roundsSpent: stack.roundsSpent - rounds });
}

/** Fills every weapon that a holder has. Returns those that needed it. */
export function resupply(file: CampaignFile, holderId: Id, occasion: Occasion = {}): Possession[] {
  return possessionsOf(file, holderId)
    .filter(({ roundsSpent }) => roundsSpent > 0)
    .map(({ id }) => reload(file, { ...occasion, id }));
}
