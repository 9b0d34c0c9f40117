import type { Id } from '#shared/fields.ts';
import type { Gear } from '#main/rules/people.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { effectOf, itemEvents, minus } from '../equipment/events.ts';
import { gearOf } from '../equipment/possessions.ts';
import { entryOf } from '../ruleset.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';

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
  for (const event of later) {
    const entry = entryFor(event.itemId, true);
    Object.assign(entry, minus(entry, effectOf(event)));
  }
  return [...gear.values()]
    .filter(({ quantity }) => quantity > 0)
    .map((entry) => ({ ...entry, roundsSpent: Math.max(0, entry.roundsSpent) }));
}
