import { characterPoints, moneyIn } from '../../currencies.ts';
import type { Game } from '../../game.ts';
import { helicopterAwards, pointsPerMission } from './awards.ts';
import { diceHouseRules, diceRules } from './dice.ts';
import { helicopterEquipment } from './equipment.ts';
import { hazards } from './hazards.ts';
import { fightHouseRules, helicopterFights } from './fight/rules.ts';
import { fate, helicopterPeople } from './people.ts';
import { reference } from './reference.ts';
import { helicopterSupport, supportAllowance } from './support.ts';
import { aircraftRules } from './aircraft.ts';
import { entryFields } from './entry-fields.ts';

export const helicopters: Game = {
  id: 'helicopters',
  name: 'HELICOPTERS!',
  summary: 'A flight of scouts, gunships and transports over a rebel colony, with support on call.',
  credit: 'A free game whose text names no author.',
  houseRules: [pointsPerMission, ...diceHouseRules, ...fightHouseRules],
  rules: (ruleset) => ({
    currencies: [characterPoints, fate, ...moneyIn('$', { quiet: true }), supportAllowance],
    dice: diceRules(ruleset),
    people: helicopterPeople(ruleset.content),
    hazards,
    awards: helicopterAwards(ruleset),
    equipment: helicopterEquipment,
    support: helicopterSupport,
    entryFields: entryFields(ruleset.content),
    fight: helicopterFights(ruleset, diceRules(ruleset)),
    reference: reference(ruleset),
    vehicles: aircraftRules(ruleset.content),
  }),
};
