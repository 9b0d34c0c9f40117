import { choicesOf, flagField, numberField, type FormField } from '#shared/homebrew.ts';
import type { EntryFields } from '../game.ts';
import { skillsOf } from './pools.ts';
import type { D6Ruleset } from './style.ts';

const damage: FormField = { id: 'damage', name: 'Damage', kind: 'pips' };

function drivenWith(ruleset: D6Ruleset): FormField[] {
  return [{ id: 'skill', name: 'Driven with', kind: 'choice', choices: skillsOf(ruleset) }];
}

export function initiativeEntryFields(ruleset: D6Ruleset): EntryFields {
  return { vehicles: drivenWith(ruleset), weapons: [damage] };
}

export function segmentsEntryFields(ruleset: D6Ruleset): EntryFields {
  const effects = {
    ecm: 'Jams',
    stealth: 'Hides from sensors',
    designator: 'Designates targets',
    shield: 'Adds to front armour',
    'front-armour': 'Replaces front armour',
    computer: 'Eases several actions',
    autopilot: 'Eases acting on the move',
    amphibious: 'Goes in water',
    'backup-sensors': 'Backs up the sensors',
    'backup-comm': 'Backs up the comm',
    'crew-compartment': 'Protects the pilot',
  };
  return {
    vehicles: drivenWith(ruleset),
    weapons: [
      damage,
      numberField('accuracy', 'Dice added to Fire Control', -10, 10),
      numberField('range', 'Range in m (blank: melee)', 1, 100_000),
      numberField('difficulty', 'Melee difficulty', 1),
      numberField('rof', 'Rate of fire', 0, 10),
      numberField('magazine', 'Magazine', 1, 100_000),
      numberField('blast', 'Blast (m)', 1, 10_000),
      { id: 'piercing', name: 'Armour ignored', kind: 'pips' },
      flagField('personalScale', 'Personal scale'),
      flagField('thrown', 'Thrown'),
    ],
    systems: [{ id: 'effect', name: 'In a fight it', kind: 'choice', choices: choicesOf(effects) }],
  };
}
