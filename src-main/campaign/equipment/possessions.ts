import type { Kit } from '#shared/content/people.ts';
import { possessionSchema, type Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Gear } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { entryOf } from '../ruleset.ts';

export const possessions = table('possessions', 'item', possessionSchema);

export function possessionsOf(file: CampaignFile, holderId: Id): Possession[] {
  return possessions.where(file, 'holderId = ? ORDER BY id', holderId);
}

export function gearOf(file: CampaignFile, holderId: Id): Gear[] {
  return possessionsOf(file, holderId).map(({ itemId, quantity, worn, roundsSpent }) => ({
    item: entryOf(file, 'items', itemId),
    quantity,
    worn,
    roundsSpent,
  }));
}

/** "3 × Rations", or the bare name for one. */
export function itemLabel(
  file: CampaignFile,
  { itemId, quantity }: { itemId: string; quantity: number },
): string {
  const { name } = entryOf(file, 'items', itemId);
  return quantity === 1 ? name : `${quantity} × ${name}`;
}

type Fresh = Pick<Possession, 'holderId' | 'itemId' | 'quantity' | 'source'> &
  Partial<Omit<Possession, 'id' | 'deleted'>>;

const plain = { worn: false, missionId: null, requestId: null, roundsSpent: 0, note: '' };

/** Puts items in a holder's hands, on the stack of their like if there is one. */
export function addToStack(file: CampaignFile, fresh: Fresh): Possession {
  const added = { ...plain, ...fresh };
  const alike = possessionsOf(file, added.holderId).find((held) =>
    (['itemId', 'source', 'missionId', 'requestId', 'note'] as const).every(
      (field) => held[field] === added[field],
    ),
  );
  if (!alike) return possessions.insert(file, added);
  return possessions.update(file, alike.id, {
    quantity: alike.quantity + added.quantity,
    roundsSpent: alike.roundsSpent + added.roundsSpent,
    worn: alike.worn || added.worn,
  });
}

/** Takes items off a stack, the fullest weapons first, and returns what was taken. */
export function takeFromStack(
  file: CampaignFile,
  stack: Possession,
  quantity: number = stack.quantity,
): Possession {
  const left = stack.quantity - quantity;
  if (left < 0) throw new Refusal(`That is ${quantity}, and there is only ${itemLabel(file, stack)}.`);
  const roundsSpent = Math.min(
    stack.roundsSpent,
    left * (entryOf(file, 'items', stack.itemId).magazine ?? 0),
  );
  possessions.update(file, stack.id, left === 0 ? { deleted: true } : { quantity: left, roundsSpent });
  return { ...stack, quantity, worn: false, roundsSpent: stack.roundsSpent - roundsSpent };
}

/** Replaces a character's starting kit, free of charge. What they came by later stays. */
export function setKit(file: CampaignFile, holderId: Id, kit: Kit): void {
  for (const { id, source } of possessionsOf(file, holderId)) {
    if (source === 'kit') possessions.update(file, id, { deleted: true });
  }
  for (const entry of kit) possessions.insert(file, { ...plain, ...entry, holderId, source: 'kit' });
}
