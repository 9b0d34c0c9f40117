import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderName, holderOf } from '../characters/characters.ts';
import { missions } from '../missions/missions.ts';
import { GEAR, isLastSession, notePassed, passingAll } from '../replacements/replacements.ts';
import { entryOf } from '../ruleset.ts';
import { checkingLoad } from './carrying.ts';
import { minus, NOTHING, recordEvent, type Occasion } from './events.ts';
import { isBequest } from './gifts.ts';
import {
  goesOn,
  itemLabel,
  partOf,
  possessions,
  stackToJoin,
  takeFromStack,
  type Fresh,
} from './possessions.ts';
import { changeStack, fateOf } from './replay.ts';
import { momentOf, stackFor } from './stack-past.ts';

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

/** Puts items in a holder's hands and records how they came. Returns the stack that they joined. */
export function gain(
  file: CampaignFile,
  kind: ItemEvent['kind'],
  fresh: Fresh,
  given: Parameters<typeof recordEvent>[3],
): Possession {
  const { quantity, roundsSpent = 0 } = fresh;
  const { worn = goesOn(file, fresh) } = fresh;
  const stack = stackToJoin(file, fresh);
  const event = recordEvent(file, kind, { ...stack, quantity, roundsSpent }, given);
  changeStack(file, stack, momentOf(file, event), { quantity, roundsSpent });
  const joined = possessions.update(file, stack.id, { worn: worn || (stack.worn && !stack.deleted) });
  if (kind !== 'received') passToSuccessor(file, { ...joined, quantity, roundsSpent }, event.sessionId);
  return joined;
}

/** What reaches a character in the session of their replacement, but is entered after it, goes the same way. */
function passToSuccessor(file: CampaignFile, part: Possession, sessionId: Id | null, afterId: Id = 0): void {
  const replacement = passingAll(file, GEAR, part.holderId).find(
    (each) => each.id > afterId && isLastSession(file, each, sessionId),
  );
  if (!replacement) return;
  const { id, characterId, successorId } = replacement;
  const gift = recordEvent(file, 'gave', part, { sessionId, note: `to ${holderName(file, successorId)}` });
  changeStack(file, part, momentOf(file, gift), minus(NOTHING, part));
  notePassed(file, id, ({ rowIds }) => ({ rowIds: [...rowIds, gift.id] }));
  const passed = { ...part, holderId: successorId };
  const receipt = { sessionId, note: `from ${holderName(file, characterId)}`, causeId: gift.id };
  const theirs = gain(file, 'received', { ...passed, worn: goesOn(file, passed) }, receipt);
  passToSuccessor(file, { ...passed, id: theirs.id }, sessionId, id);
}

/** Takes items off a stack as the part's session left it, and returns them. A later recall or successor finds fewer. */
export function takePart(file: CampaignFile, part: Part): Possession {
  const { stack, moment } = stackFor(file, part, part.quantity);
  const taken = partOf(file, stack, part.quantity);
  const cut = changeStack(file, stack, moment, minus(NOTHING, taken)).find(
    (each) => each.kind !== 'recalled' && !isBequest(file, each),
  );
  if (cut)
    throw new Refusal(
      `That leaves too few for the ${itemLabel(file, cut)} that ${fateOf(file, cut)}. Strike that out first, under Comings and goings.`,
    );
  return taken;
}

/** Gives a holder items to keep, free of charge: loot, a gift, what a veteran already had. */
export function findItem(file: CampaignFile, arrival: Arrival): Possession {
  const { itemId, quantity } = arrival;
  const found = {
    holderId: holderOf(file, arrival.holderId).id,
    itemId: entryOf(file, 'items', itemId).id,
    quantity,
  };
  return checkingLoad(file, found.holderId, arrival.override, () =>
    gain(file, 'found', { ...found, source: 'owned' }, arrival),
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
    itemId: entryOf(file, 'items', itemId).id,
    quantity,
    worn: worn && entryOf(file, 'items', itemId).wearable,
    missionId: missionId ? missions.get(file, missionId).id : null,
    requestId,
  };
  return checkingLoad(file, issued.holderId, arrival.override, () =>
    gain(file, 'issued', { ...issued, source: 'issued' }, arrival),
  );
}

/** Takes back items that were issued. Returns what was taken. */
export function recallItem(file: CampaignFile, part: Part): Possession {
  const stack = possessions.get(file, part.id);
  if (stack.source !== 'issued')
    throw new Refusal(`${itemLabel(file, stack)} was not issued, so nobody can recall it.`);
  const taken = takeFromStack(file, stack, part.quantity);
  recordEvent(file, 'recalled', taken, {
    ...part,
    most: taken.quantity < stack.quantity ? taken.quantity : null,
  });
  return taken;
}

/** Takes back all that was issued for a mission, whoever holds it now. */
export function recallMissionKit(file: CampaignFile, missionId: Id, occasion: Occasion = {}): Possession[] {
  return possessions
    .where(file, 'missionId = ? ORDER BY id', missionId)
    .map(({ id }) => recallItem(file, { ...occasion, id }));
}

/** Items are gone for good, for nothing: `lost`, or `used` up. */
export function loseItem(file: CampaignFile, part: Part & { how?: 'lost' | 'used' }): ItemEvent {
  return recordEvent(file, part.how ?? 'lost', takePart(file, part), part);
}

/** Passes items to another holder. What was issued stays on loan. Returns what was passed. */
export function handOver(
  file: CampaignFile,
  part: Part & { toId: Id; override?: string; causeId?: Id },
): Possession {
  const { sessionId, causeId } = part;
  const taken = takePart(file, part);
  const [from, to] = [holderOf(file, taken.holderId), holderOf(file, part.toId)];
  if (from.id === to.id) throw new Refusal(`${itemLabel(file, taken)} is already with ${to.name}.`);
  const gift = recordEvent(file, 'gave', taken, { sessionId, causeId, note: `to ${to.name}` });
  const passed = { ...taken, holderId: to.id };
  const receipt = { sessionId, note: `from ${from.name}`, causeId: causeId ?? gift.id };
  return {
    ...checkingLoad(file, to.id, part.override, () =>
      gain(file, 'received', { ...passed, worn: goesOn(file, passed) }, receipt),
    ),
    quantity: taken.quantity,
  };
}
