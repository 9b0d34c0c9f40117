import { d6Game } from '../../d6/game.ts';
import { garageRules } from '../../d6/segments/vehicles.ts';
import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { definition } from './definition.ts';
import { diceHouseRules, diceRules } from './dice.ts';
import { converters } from './converters.ts';

export const heavyGear: Game = d6Game(
  definition,
  { houseRules: diceHouseRules, rules: diceRules },
  (ruleset) => ({
    awards,
    vehicles: { ...garageRules(ruleset), converters },
  }),
);
