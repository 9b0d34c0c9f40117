import type { ItemEvent } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import type { Gear } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { itemEvents } from '../equipment/events.ts';
import { gearOf } from '../equipment/possessions.ts';
import { entryOf } from '../ruleset.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';

/** What each kind of event adds to. */
const EFFECTS: Record<ItemEvent['kind'], ['quantity' | 'roundsSpent', 1 | -1]> = {
  bought: ['quantity', 1],
  found: ['quantity', 1],
  issued: ['quantity', 1],
  received: ['quantity', 1],
  sold: ['quantity', -1],
  returned: ['quantity', -1],
  recalled: ['quantity', -1],
  gave: ['quantity', -1],
  lost: ['quantity', -1],
  used: ['quantity', -1],
  fired: ['roundsSpent', 1],
  reloaded: ['roundsSpent', -1],
};

/**
 * What a holder had after the session with that number: what they have now, with later events taken back.
 * Putting armour on is not an event, so it is worn as it is today, and taken as worn if it has gone since.
 */
export function gearAfter(file: CampaignFile, holderId: Id, number: number): Gear[] {
  const gear = new Map<string, Gear>();
  function entryFor(itemId: string, worn: boolean): Gear {
    const item = entryOf(file, 'items', itemId);
    const entry = gear.get(itemId) ?? { item, quantity: 0, roundsSpent: 0, worn: worn && item.wearable };
    gear.set(itemId, entry);
    return entry;
  }
  for (const { item, quantity, roundsSpent, worn } of gearOf(file, holderId)) {
    const entry = entryFor(item.id, worn);
    entry.quantity += quantity;
    entry.roundsSpent += roundsSpent;
    entry.worn ||= worn;
  }
  const later = itemEvents.where(
    file,
    `holderId = ? AND ${sessionNumberOf('item_events')} > ?`,
    holderId,
    number,
  );
  for (const { itemId, kind, quantity } of later) {
    const [field, sign] = EFFECTS[kind];
    entryFor(itemId, true)[field] -= sign * quantity;
  }
  return [...gear.values()]
    .filter(({ quantity }) => quantity > 0)
    .map((entry) => ({ ...entry, roundsSpent: Math.max(0, entry.roundsSpent) }));
}
