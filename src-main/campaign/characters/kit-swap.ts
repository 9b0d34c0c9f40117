import { z } from 'zod';
import type { Kit } from '#shared/content/people.ts';
import type { Possession } from '#shared/equipment.ts';
import { id, key, type Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { effectOf } from '../equipment/events.ts';
import { possessions, possessionsOf, stackToJoin, takeFromStack } from '../equipment/possessions.ts';
import { changeStack } from '../equipment/replay.ts';
import { eventsAfter, type Moment } from '../equipment/stack-past.ts';

/** Items of a former kit that had gone when it was taken back. They count as given in any later kit. */
const kitOwed = table(
  'kit_owed',
  'item owed',
  z.object({ id, characterId: id, itemId: key, quantity: z.int().min(0) }),
);

const OUTSET: Moment = { number: 0, place: 0 };

/** How many of a stack have been there all along. */
function untouched(file: CampaignFile, stack: Possession): number {
  let [held, fewest] = [stack.quantity, stack.quantity];
  for (const event of eventsAfter(file, stack.id, OUTSET).toReversed()) {
    held -= effectOf(event).quantity;
    fewest = Math.min(fewest, held);
  }
  return fewest;
}

/** Returns how many were not there to take. */
function takeBack(file: CampaignFile, holderId: Id, itemId: string, quantity: number): number {
  let missing = quantity;
  for (const stack of possessionsOf(file, holderId)) {
    if (stack.itemId !== itemId || stack.source !== 'owned') continue;
    const taken = Math.min(missing, untouched(file, stack));
    if (taken > 0) missing -= takeFromStack(file, stack, taken).quantity;
  }
  return missing;
}

/** They count from the outset, so rounds that were ever fired from them are still fired. */
function give(file: CampaignFile, holderId: Id, entry: Kit[number]): void {
  const stack = stackToJoin(file, { ...entry, holderId, source: 'owned' });
  changeStack(file, stack, OUTSET, { quantity: entry.quantity, roundsSpent: 0 });
  if (entry.worn) possessions.update(file, stack.id, { worn: true });
}

/** Changes one kit for another by their difference alone. Returns what had gone, and so could not be taken back. */
export function swapKit(
  file: CampaignFile,
  characterId: Id,
  old: Kit,
  fresh: Kit,
): Omit<Kit[number], 'worn'>[] {
  return [...new Set([...fresh, ...old].map(({ itemId }) => itemId))].flatMap((itemId) => {
    const count = (kit: Kit): number => sumOf(kit, (each) => (each.itemId === itemId ? each.quantity : 0));
    const [debt] = kitOwed.where(file, 'characterId = ? AND itemId = ?', characterId, itemId);
    const owed = debt?.quantity ?? 0;
    const more = count(fresh) - count(old) - owed;
    const worn = fresh.some((each) => each.itemId === itemId && each.worn);
    if (more > 0) give(file, characterId, { itemId, quantity: more, worn });
    const quantity = takeBack(file, characterId, itemId, Math.max(0, -more));
    if (debt) kitOwed.update(file, debt.id, { quantity });
    else if (quantity > 0) kitOwed.insert(file, { characterId, itemId, quantity });
    return quantity > owed ? { itemId, quantity: quantity - owed } : [];
  });
}

/** Takes back whatever of a former kit turns out never to have gone. */
export function collectKit(file: CampaignFile, characterId: Id): void {
  for (const { id, itemId, quantity } of kitOwed.where(file, 'characterId = ? AND quantity > 0', characterId))
    kitOwed.update(file, id, { quantity: takeBack(file, characterId, itemId, quantity) });
}
