import type { Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { missions } from '../missions/missions.ts';
import { entryOf } from '../ruleset.ts';
import { checkingLoad } from './carrying.ts';
import { recordEvent, type Occasion } from './events.ts';
import { addToStack, goesOn, itemLabel, possessions, takeFromStack } from './possessions.ts';

interface Arrival extends Occasion {
  holderId: Id;
  itemId: string;
  quantity: number;
  override?: string;
}

/** Part of a stack, or all of it when no quantity is given. */
interface Part extends Occasion {
  id: Id;
  quantity?: number;
}

/** Gives a holder items to keep, free of charge: loot, a gift, what a veteran already had. */
export function findItem(file: CampaignFile, arrival: Arrival): Possession {
  const { itemId, quantity } = arrival;
  const found = {
    holderId: holderOf(file, arrival.holderId).id,
    itemId: entryOf(file, 'items', itemId).id,
    quantity,
  };
  recordEvent(file, 'found', found, arrival);
  return checkingLoad(file, found.holderId, arrival.override, () =>
    addToStack(file, { ...found, source: 'owned', worn: goesOn(file, found) }),
  );
}

/** Lends a holder items, free of charge, until they are recalled. */
export function issueItem(
  file: CampaignFile,
  arrival: Arrival & { missionId?: Id | null; requestId?: Id; worn?: boolean },
): Possession {
  const { itemId, quantity, missionId, requestId = null, worn = goesOn(file, arrival) } = arrival;
  const issued = {
    holderId: holderOf(file, arrival.holderId).id,
    itemId,
    quantity,
    worn: worn && entryOf(file, 'items', itemId).wearable,
    missionId: missionId ? missions.get(file, missionId).id : null,
    requestId,
  };
  recordEvent(file, 'issued', { ...issued, itemId: entryOf(file, 'items', itemId).id }, arrival);
  return checkingLoad(file, issued.holderId, arrival.override, () =>
    addToStack(file, { ...issued, source: 'issued' }),
  );
}

/** Takes back items that were issued. Returns what was taken. */
export function recallItem(file: CampaignFile, part: Part): Possession {
  const stack = possessions.get(file, part.id);
  if (stack.source !== 'issued')
    throw new Refusal(`${itemLabel(file, stack)} was not issued, so nobody can recall it.`);
  const taken = takeFromStack(file, stack, part.quantity);
  recordEvent(file, 'recalled', taken, part);
  return taken;
}

/** Takes back all that was issued for a mission, whoever holds it now. */
export function recallMissionKit(file: CampaignFile, missionId: Id, occasion: Occasion = {}): Possession[] {
  return possessions
    .where(file, 'missionId = ? ORDER BY id', missionId)
    .map(({ id }) => recallItem(file, { ...occasion, id }));
}

/** Items are gone for good, for nothing: `lost`, or `used` up. Returns what went. */
export function loseItem(file: CampaignFile, part: Part & { how?: 'lost' | 'used' }): Possession {
  const taken = takeFromStack(file, possessions.get(file, part.id), part.quantity);
  recordEvent(file, part.how ?? 'lost', taken, part);
  return taken;
}

/** Passes items to another holder. What was issued stays on loan. Returns what was passed. */
export function handOver(file: CampaignFile, part: Part & { toId: Id; override?: string }): Possession {
  const stack = possessions.get(file, part.id);
  const [from, to] = [holderOf(file, stack.holderId), holderOf(file, part.toId)];
  if (from.id === to.id) throw new Refusal(`${itemLabel(file, stack)} is already with ${to.name}.`);
  const taken = takeFromStack(file, stack, part.quantity);
  const passed = {
    ...taken,
    holderId: to.id,
    source: taken.source === 'issued' ? 'issued' : 'owned',
  } as const;
  recordEvent(file, 'gave', taken, { sessionId: part.sessionId, note: `to ${to.name}` });
  recordEvent(file, 'received', passed, { sessionId: part.sessionId, note: `from ${from.name}` });
  return {
    ...checkingLoad(file, to.id, part.override, () =>
      addToStack(file, { ...passed, worn: goesOn(file, passed) }),
    ),
    quantity: taken.quantity,
  };
}
