import { z } from 'zod';
import { poolSchema } from '#shared/dice/pool.ts';
import { checkSchema } from '#shared/dice/roll.ts';
import { difficulty } from '#shared/dice/rules.ts';
import { id, key } from '#shared/fields.ts';
import { boosted, boostProblems, boughtFor } from '#main/rules/dice/boosts.ts';
import { difficultyOf } from '#main/rules/dice/check.ts';
import { handfulOf, mechanicOf, oddsOf } from '#main/rules/dice/dice-rules.ts';
import { barsOf } from '#main/rules/odds/bars.ts';
import { opposed } from '#main/rules/odds/chances.ts';
import { checkOdds } from '#main/rules/odds/check-odds.ts';
import { marginOf, meanOf } from '#main/rules/odds/distribution.ts';
import { characters, charactersByName } from '../characters/characters.ts';
import { checkTitle } from '../dice/rolls.ts';
import { asItStands, poolsOf } from '../dice/sheet-pools.ts';
import { query } from '../endpoint.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { partyDifficulties, partyTable } from './party.ts';
import { sheetChances } from './ratings.ts';

export const oddsHandlers = {
  'odds/check': query({
    summary: 'Gives the exact chance of a roll as dice/roll would make it, and what can be spent on it.',
    input: checkSchema,
    run(file, asked) {
      const check = asItStands(file, asked);
      const { dice } = rulesOf(file);
      const mechanic = mechanicOf(dice, check.pool);
      const { handful } = boosted(dice, check);
      const { odds, ...chances } = checkOdds(dice, check);
      const { scores, adjusts, difficulties, mayKeepOnOne = false, inferred = null } = mechanic;
      const boosts = dice.boosts.filter(
        ({ effect }) => effect !== 'reroll' && check.pool.formula === undefined,
      );
      return {
        ...chances,
        title: checkTitle(file, { ...check, against: null }),
        rival: check.against ? checkTitle(file, check.against) : null,
        modifiers: check.pool.modifiers,
        code: mechanic.format(handful),
        mechanic: { id: mechanic.id, scores, adjusts, difficulties, mayKeepOnOne, inferred },
        difficulty: difficultyOf(mechanic, check),
        empty: adjusts.includes('dice') && odds.chances.length === 1,
        mean: meanOf(odds),
        critical: mechanic.criticalChance?.(handful) ?? null,
        bars: barsOf(odds),
        boosts: boosts.map((boost) => ({
          ...boost,
          balance: check.characterId ? balanceOf(file, check.characterId, boost.currency) : null,
        })),
        problems: boostProblems(boughtFor(dice, check.spend)),
      };
    },
  }),

  'odds/compare': query({
    summary: 'Charts two pools on one axis, with the first one’s chances against the second.',
    input: z.strictObject({ a: poolSchema, b: poolSchema }),
    run(file, pools) {
      const { dice } = rulesOf(file);
      const odds = { a: oddsOf(dice, pools.a), b: oddsOf(dice, pools.b) };
      const side = (which: 'a' | 'b') => ({
        code: mechanicOf(dice, pools[which]).format(handfulOf(pools[which])),
        mean: meanOf(odds[which]),
        bars: barsOf(odds[which], [odds.a, odds.b]),
      });
      return {
        a: side('a'),
        b: side('b'),
        ...opposed(odds.a, odds.b),
        margins: barsOf(marginOf(odds.a, odds.b)),
      };
    },
  }),

  'odds/sheet': query({
    summary: 'Gives the chance of each of a character’s ratings, now and after its next advance.',
    input: z.strictObject({ characterId: id, difficulty: difficulty.optional() }),
    run: (file, { characterId, difficulty }) =>
      sheetChances(file, characters.get(file, characterId), difficulty),
  }),

  'odds/party': query({
    summary: 'Tables who in the party is best at what.',
    input: z.strictObject({ difficulty: difficulty.optional() }),
    run: (file, { difficulty }) => partyTable(file, difficulty),
  }),

  'odds/difficultyFor': query({
    summary: 'Finds the difficulty that gives the party an even chance, or any other, with one rating.',
    input: z.strictObject({ ratingId: key, chance: z.number().gt(0).lt(1).default(0.5) }),
    run: (file, { ratingId, chance }) => partyDifficulties(file, ratingId, chance),
  }),

  'odds/rollers': query({
    summary: 'Lists the characters who can roll, player characters first.',
    input: z.strictObject({}),
    run: (file) => charactersByName(file).map(({ id, name }) => ({ id, name })),
  }),

  'odds/pools': query({
    summary: 'Lists everything on a character’s sheet that can be rolled.',
    input: z.strictObject({ characterId: id }),
    run: (file, { characterId }) => poolsOf(file, characterId),
  }),
};
