import { segmentsEntryFields } from '../entry-fields.ts';
import type { CombatStyle } from '../style.ts';
import { segmentsFights } from './fight/rules.ts';
import { segmentsHazards } from './hazards.ts';
import { equipment } from './items.ts';
import { reference } from './reference.ts';
import { derived, modifiers, weaponTable, woundTrack } from './sheet.ts';
import { garageRules } from './vehicles.ts';

/** Everyone declares their actions, which resolve a segment at a time. Damage is rolled against Stamina. */
export const segmentsStyle: CombatStyle = {
  houseRules: [
    {
      id: 'damageTie',
      name: 'Damage equal to Stamina',
      effect:
        'The text covers higher and lower damage only: a tie injures, as it does a vehicle, or just stuns.',
      choices: [
        { id: 'injured', name: 'Injures' },
        { id: 'stunned', name: 'Stuns' },
      ],
    },
    {
      id: 'mixedScale',
      name: 'People against vehicles',
      effect:
        'The 4D of scale moves both the damage and the roll against it, an 8D swing, or the damage alone.',
      choices: [
        { id: 'both', name: 'Both rolls, as printed' },
        { id: 'damage', name: 'Damage only' },
      ],
    },
  ],
  tracks: () => [woundTrack],
  modifiers,
  derived,
  weaponTable,
  equipment,
  hazards: segmentsHazards,
  vehicles: garageRules,
  entryFields: segmentsEntryFields,
  fights: segmentsFights,
  reference,
};
