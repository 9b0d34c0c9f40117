import type { Kit } from '#shared/content/people.ts';
import { possessionSchema, type Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { timesOver } from '#shared/wording.ts';
import type { Gear } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { entryOf } from '../ruleset.ts';
import { minus, type Holding } from './events.ts';

export const possessions = table('possessions', 'item', possessionSchema);

export function possessionsOf(file: CampaignFile, holderId: Id): Possession[] {
  return possessions.where(file, 'holderId = ? ORDER BY id', holderId);
}

/** What a holder carries, as the rules see it: one entry an item, whether it is owned or on loan. */
export function gearOf(file: CampaignFile, holderId: Id): Gear[] {
  return [...Map.groupBy(possessionsOf(file, holderId), ({ itemId }) => itemId)].map(([itemId, stacks]) => ({
    item: entryOf(file, 'items', itemId),
    quantity: sumOf(stacks, ({ quantity }) => quantity),
    worn: stacks.some(({ worn }) => worn),
    roundsSpent: sumOf(stacks, ({ roundsSpent }) => roundsSpent),
  }));
}

export function itemLabel(
  file: CampaignFile,
  { itemId, quantity }: { itemId: string; quantity: number },
): string {
  return timesOver(quantity, entryOf(file, 'items', itemId).name);
}

export type Fresh = Pick<Possession, 'holderId' | 'itemId' | 'quantity' | 'source'> &
  Partial<Omit<Possession, 'id' | 'deleted'>>;

const plain = { worn: false, missionId: null, requestId: null, roundsSpent: 0, note: '' };

/** Whether a stack is one that these items would join. */
function isLike(fresh: Fresh): (held: Possession) => boolean {
  const like = { ...plain, ...fresh };
  return (held) =>
    (['itemId', 'source', 'missionId', 'requestId', 'note'] as const).every(
      (field) => held[field] === like[field],
    );
}

export function stackLike(file: CampaignFile, fresh: Fresh): Possession | undefined {
  return possessionsOf(file, fresh.holderId).find(isLike(fresh));
}

/** The stack for these items, even one of which nothing is left, so that an item has one past. It may be a new one. */
export function stackToJoin(file: CampaignFile, fresh: Fresh): Possession {
  const everHeld = file
    .all<{ id: Id }>(
      'SELECT id FROM possessions WHERE holderId = ? AND itemId = ? ORDER BY deleted, id DESC',
      fresh.holderId,
      fresh.itemId,
    )
    .flatMap(({ id }) => possessions.find(file, id) ?? []);
  return (
    everHeld.find(isLike(fresh)) ??
    possessions.update(file, possessions.insert(file, { ...plain, ...fresh }).id, { deleted: true })
  );
}

function addToStack(file: CampaignFile, fresh: Fresh): Possession {
  const added = { ...plain, ...fresh };
  const alike = stackLike(file, added);
  if (!alike) return possessions.insert(file, added);
  return possessions.update(file, alike.id, {
    quantity: alike.quantity + added.quantity,
    roundsSpent: alike.roundsSpent + added.roundsSpent,
    worn: alike.worn || added.worn,
  });
}

/** Whether something that arrives is put on at once: it is, by a character who wears nothing of its category. */
export function goesOn(file: CampaignFile, { holderId, itemId }: { holderId: Id; itemId: string }): boolean {
  const { wearable, category } = entryOf(file, 'items', itemId);
  if (!wearable || holderId === PARTY) return false;
  return !gearOf(file, holderId).some(({ item, worn }) => worn && item.category === category);
}

/** So many of a holding, the fullest weapons first: they take only the spent rounds that the rest cannot hold. */
export function splitOff(holding: Holding, quantity: number, magazine: number | null): Holding {
  const room = Math.max(0, holding.quantity - quantity) * (magazine ?? 0);
  return { quantity, roundsSpent: Math.max(0, holding.roundsSpent - room) };
}

/** What taking so many off a stack would take. */
export function partOf(file: CampaignFile, stack: Possession, quantity: number = stack.quantity): Possession {
  if (quantity > stack.quantity)
    throw new Refusal(`That is ${quantity}, and there is only ${itemLabel(file, stack)}.`);
  return {
    ...stack,
    ...splitOff(stack, quantity, entryOf(file, 'items', stack.itemId).magazine),
    worn: false,
  };
}

/** Takes items off a stack as it is today, and returns what was taken. */
export function takeFromStack(file: CampaignFile, stack: Possession, quantity?: number): Possession {
  const taken = partOf(file, stack, quantity);
  const left = minus(stack, taken);
  possessions.update(file, stack.id, left.quantity === 0 ? { deleted: true } : left);
  return taken;
}

/** Takes up to `quantity` of an item from what a holder owns, and returns how many of them were not there. */
export function takeOwned(
  file: CampaignFile,
  holderId: Id,
  { itemId, quantity }: { itemId: string; quantity: number },
): number {
  let missing = quantity;
  for (const stack of possessionsOf(file, holderId)) {
    if (missing === 0 || stack.itemId !== itemId || stack.source !== 'owned') continue;
    missing -= takeFromStack(file, stack, Math.min(missing, stack.quantity)).quantity;
  }
  return missing;
}

/** Gives a character their starting kit, free of charge. */
export function giveKit(file: CampaignFile, holderId: Id, kit: Kit): void {
  for (const entry of kit) addToStack(file, { ...entry, holderId, source: 'owned' });
}
