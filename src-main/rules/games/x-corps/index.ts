import { d6Game } from '../../d6/game.ts';
import type { Game } from '../../game.ts';
import { awards } from './awards.ts';
import { definition } from './definition.ts';
import { diceHouseRules, diceRules } from './dice.ts';
import { xCorpsFights } from './fight.ts';
import { outlays } from './outlays.ts';
import { fieldReference } from './reference.ts';
import { xCorpsSupport } from './support.ts';

export const xCorps: Game = d6Game(
  definition,
  { houseRules: diceHouseRules, rules: diceRules },
  (ruleset, { reference = [] }) => ({
    awards,
    outlays,
    fight: xCorpsFights(ruleset),
    reference: [...reference, ...fieldReference],
    support: xCorpsSupport,
  }),
);
