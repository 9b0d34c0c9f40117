import { moneyIn } from '../../currencies.ts';
import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { diceRules } from './dice.ts';
import { atzEquipment } from './equipment.ts';
import { hazards } from './hazards.ts';
import { evacuations, fightHouseRules } from './fight/rules.ts';
import { atzPeople } from './people.ts';
import { reference } from './reference.ts';
import { atzVehicles } from './vehicles.ts';
import { entryFields } from './entry-fields.ts';

export const atz: Game = {
  id: 'atz',
  name: 'All Things Zombie',
  summary: 'A squad evacuates a village before the horde arrives, on stand-in rules.',
  credit: 'A fan scenario for All Things Zombie: Final Fade Out, by Two Hour Wargames.',
  houseRules: fightHouseRules,
  rules: ({ content, switches }) => ({
    currencies: moneyIn('$', { quiet: true }),
    dice: diceRules(),
    people: atzPeople(content),
    hazards,
    awards,
    equipment: atzEquipment,
    entryFields,
    reference: reference({ content, switches }),
    vehicles: atzVehicles,
    fight: evacuations({ content, switches }),
  }),
};
