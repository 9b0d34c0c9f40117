import type { Character } from '#shared/characters.ts';
import { DEBT, MONEY } from '#shared/currency.ts';
import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { handOver } from '../equipment/moves.ts';
import { possessionsOf } from '../equipment/possessions.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { crewedBy, setPilot } from '../vehicles/crew.ts';
import { pilotedBy } from '../vehicles/vehicles.ts';
import { passAmount } from './following.ts';
import { type Estate, takeOverPosts } from './replacements.ts';

/** Everything that a character could leave. */
export function estateOf(file: CampaignFile, characterId: Id): Omit<Estate, 'whole' | 'rowIds'> {
  return {
    items: possessionsOf(file, characterId).map(({ itemId, quantity, source }) => ({
      itemId,
      quantity,
      source,
    })),
    vehicleIds: pilotedBy(file, [characterId]).map(({ id }) => id),
    followerIds: characters.where(file, 'leaderId = ?', characterId).map(({ id }) => id),
    postIds: crewedBy(file, characterId).map(({ id }) => id),
    balances: Object.fromEntries([MONEY, DEBT].map((each) => [each, balanceOf(file, characterId, each)])),
  };
}

interface Passing {
  from: Character;
  to: Character;
  sessionId?: Id | null;
  override?: string;
  /** The replacement that the hand-overs are part of. */
  causeId?: Id;
}

/** As much of an amount as a balance covers. An overdraft passes as money below zero. */
function covered(amount: number, balance: number): number {
  return amount < 0 ? Math.max(amount, Math.min(balance, 0)) : Math.min(amount, Math.max(balance, 0));
}

/** Passes on as much of an estate as its holder still has. Returns the ledger rows. */
export function passOn(file: CampaignFile, estate: Estate, passing: Passing): Id[] {
  const { from, to, sessionId, override, causeId } = passing;
  for (const { itemId, quantity, source } of estate.items) {
    const isIt = (stack: Possession): boolean =>
      stack.itemId === itemId && stack.source === (source ?? stack.source);
    let owed = quantity;
    for (const stack of possessionsOf(file, from.id).filter(isIt)) {
      const part = { id: stack.id, quantity: Math.min(owed, stack.quantity) };
      if (owed > 0) owed -= handOver(file, { ...part, toId: to.id, sessionId, override, causeId }).quantity;
    }
  }
  for (const vehicle of pilotedBy(file, [from.id])) {
    if (estate.vehicleIds.includes(vehicle.id)) setPilot(file, vehicle, to.id);
  }
  for (const { id } of characters.where(file, 'leaderId = ?', from.id)) {
    if (estate.followerIds.includes(id))
      characters.update(file, id, { leaderId: id === to.id ? null : to.id });
  }
  takeOverPosts(file, from.id, to.id, estate.postIds);
  return Object.entries(estate.balances).flatMap(([currency, wanted]) => {
    const amount = covered(wanted, balanceOf(file, from.id, currency));
    return passAmount(file, { characterId: from.id, successorId: to.id, sessionId }, currency, amount);
  });
}
