import type { Kit } from '#shared/content/people.ts';
import { possessionSchema, type Possession } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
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

/** Replaces a character's starting kit, free of charge. What they came by later stays. */
export function setKit(file: CampaignFile, holderId: Id, kit: Kit): void {
  for (const { id, source } of possessionsOf(file, holderId)) {
    if (source === 'kit') possessions.update(file, id, { deleted: true });
  }
  for (const entry of kit) {
    possessions.insert(file, {
      ...entry,
      holderId,
      source: 'kit',
      missionId: null,
      roundsSpent: 0,
      note: '',
    });
  }
}
