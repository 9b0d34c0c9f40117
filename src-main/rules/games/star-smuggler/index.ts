import { moneyIn } from '../../currencies.ts';
import type { Game } from '../../game.ts';
import { smugglerAwards } from './awards.ts';
import { diceHouseRules, diceRules } from './dice.ts';
import { smugglerEquipment } from './equipment.ts';
import { hazards } from './hazards.ts';
import { boardingFights, fightHouseRules } from './fight/rules.ts';
import { smugglerPeople } from './people.ts';
import { reference } from './reference.ts';
import { secs } from './sheet.ts';
import { shipRules } from './ship.ts';
import { entryFields } from './entry-fields.ts';

export const starSmuggler: Game = {
  id: 'star-smuggler',
  name: 'Star Smuggler',
  summary: 'A starship’s hired crew holds off pirate boarders.',
  credit: 'From a fan’s play report of Star Smuggler (1982).',
  houseRules: [...diceHouseRules, ...fightHouseRules],
  rules: (ruleset) => ({
    currencies: moneyIn(secs.unit),
    dice: diceRules(ruleset),
    people: smugglerPeople(ruleset.content),
    hazards,
    awards: smugglerAwards(ruleset.content),
    equipment: smugglerEquipment(ruleset),
    entryFields,
    reference: reference(ruleset),
    vehicles: shipRules,
    fight: boardingFights(ruleset),
  }),
};
