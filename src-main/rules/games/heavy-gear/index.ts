import { d6Game } from '../../d6/game.ts';
import { garageRules } from '../../d6/segments/vehicles.ts';
import type { Game } from '../../game.ts';
import type { Topic } from '../../reference.ts';
import { awards } from './awards.ts';
import { definition } from './definition.ts';
import { diceHouseRules, diceRules } from './dice.ts';
import { converters } from './converters.ts';

const strangers: Topic = {
  title: 'A quick NPC',
  points: ['Attributes are 2D, their two main skills 4D and related skills 3D.'],
};

export const heavyGear: Game = d6Game(
  definition,
  { houseRules: diceHouseRules, rules: diceRules },
  (ruleset, { reference = [] }) => ({
    awards,
    reference: [...reference, strangers],
    vehicles: { ...garageRules(ruleset), converters },
  }),
);
