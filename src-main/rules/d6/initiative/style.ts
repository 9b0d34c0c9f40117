import { initiativeEntryFields } from '../entry-fields.ts';
import type { CombatStyle } from '../style.ts';
import { modifiers, namedStressTrack, woundTrack } from './conditions.ts';
import { derived } from './derived.ts';
import { initiativeFights } from './fight/rules.ts';
import { initiativeHazards } from './hazards.ts';
import { equipment } from './items.ts';
import { reference } from './reference.ts';
import { weaponTable } from './weapons.ts';
import { simpleVehicles } from './vehicles.ts';

/** A good initiative roll gives extra actions. Attacks beat a Defence, and damage a Damage Resistance. */
export const initiativeStyle: CombatStyle = {
  houseRules: [
    {
      id: 'woundStacking',
      name: 'A wound on the wounded',
      effect:
        'A wound no worse than the last still moves one step down the ladder, or only a second Wounded does.',
      choices: [
        { id: 'step', name: 'Always one step worse' },
        { id: 'worst', name: 'Keep the worst' },
      ],
    },
    {
      id: 'untrained',
      name: 'Untrained skills',
      effect: 'A skill that is not on the sheet rolls its attribute as it is, or at −1D.',
      choices: [
        { id: 'free', name: 'No penalty' },
        { id: 'penalty', name: '−1D' },
      ],
    },
    {
      id: 'meleeDamage',
      name: 'Melee weapon damage',
      effect:
        'A melee weapon adds the whole of Strength, as the weapon table says, or the Damage Bonus, as in OpenD6.',
      choices: [
        { id: 'strength', name: 'Adds Strength' },
        { id: 'bonus', name: 'Adds the Damage Bonus' },
      ],
    },
  ],
  tracks: (ruleset) => [woundTrack(ruleset), namedStressTrack(ruleset)],
  modifiers,
  derived,
  weaponTable,
  equipment,
  hazards: initiativeHazards,
  vehicles: simpleVehicles,
  entryFields: initiativeEntryFields,
  fights: initiativeFights,
  reference,
};
