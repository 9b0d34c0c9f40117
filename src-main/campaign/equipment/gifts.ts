import type { ItemEvent, Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderName } from '../characters/characters.ts';
import { GEAR, passingAll } from '../replacements/replacements.ts';
import { itemEvents, NOTHING, recordEvent } from './events.ts';
import { goesOn, stackToJoin } from './possessions.ts';
import { compareMoments, momentOf, type Moment } from './stack-past.ts';

/** The other half of a gift. In a replacement, both halves have that as their cause, and are written in turn. */
export function receiptsOf(file: CampaignFile, { id, kind, causeId }: ItemEvent): ItemEvent[] {
  if (kind !== 'gave') return [];
  return itemEvents.where(
    file,
    `causeId = ? AND kind = 'received' AND id > ? ORDER BY id LIMIT 1`,
    causeId ?? id,
    id,
  );
}

/** The event that this one came with, or else itself. */
export function firstHalfOf(file: CampaignFile, event: ItemEvent): ItemEvent {
  const { id, kind, causeId } = event;
  const gift = `causeId = ? AND kind = 'gave' AND id < ? ORDER BY id DESC LIMIT 1`;
  const [inEstate] = kind === 'received' ? itemEvents.where(file, gift, causeId, id) : [];
  return inEstate ?? itemEvents.live(file, causeId) ?? event;
}

/** Whether a gift is of all that a replaced character had, however much that turns out to be. */
export function isBequest(file: CampaignFile, { kind, holderId, causeId }: ItemEvent): boolean {
  return kind === 'gave' && passingAll(file, GEAR, holderId).some(({ id }) => id === causeId);
}

/** Gives a stack its part in each later replacement that found it empty, so that what it now holds is passed on. */
export function joinBequests(file: CampaignFile, stack: Possession, after: Moment): void {
  for (const { id: causeId, sessionId, successorId } of passingAll(file, GEAR, stack.holderId)) {
    if (compareMoments(momentOf(file, { id: causeId, sessionId }), after) <= 0) continue;
    if (itemEvents.where(file, `causeId = ? AND stackId = ?`, causeId, stack.id).length > 0) continue;
    const passed = { ...stack, holderId: successorId };
    const theirs = stackToJoin(file, { ...passed, quantity: 1, worn: goesOn(file, passed) });
    const half = (kind: ItemEvent['kind'], of: Possession, way: string, other: Id): unknown =>
      recordEvent(
        file,
        kind,
        { ...of, ...NOTHING },
        { sessionId, causeId, note: `${way} ${holderName(file, other)}` },
      );
    half('gave', stack, 'to', successorId);
    half('received', theirs, 'from', stack.holderId);
  }
}
