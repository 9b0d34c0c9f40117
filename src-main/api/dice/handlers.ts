import { randomUUID } from 'node:crypto';
import seedrandom from 'seedrandom';
import { z } from 'zod';
import { difficulty } from '#shared/dice/rules.ts';
import { key, line } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { bindRules } from '#main/campaign/ruleset.ts';
import { boosted } from '#main/rules/dice/boosts.ts';
import { describeResult, rollCheck } from '#main/rules/dice/check.ts';
import { mechanicOf } from '#main/rules/dice/dice-rules.ts';
import { seededDie } from '#main/rules/dice/die.ts';
import { typedCheck } from '#main/rules/dice/reading.ts';
import { gameById } from '#main/rules/games/index.ts';
import { checkOdds } from '#main/rules/odds/check-odds.ts';
import { action } from '../workspace.ts';

const typed = z.strictObject({ gameId: key, code: line, vs: difficulty.optional() });

/** Dice for a game as it ships, with no campaign. */
export const gameDiceHandlers = {
  'game/roll': action({
    summary: 'Rolls a code by a game’s default rules. It needs no campaign, and saves nothing.',
    input: typed.extend({ seed: z.string().optional() }),
    run(_workspace, { gameId, code, vs, seed = randomUUID() }) {
      const { dice } = bindRules(gameById(gameId));
      const result = rollCheck(dice, typedCheck(dice, code, vs), seededDie(seedrandom.alea(seed)));
      return { ...result, total: result.figure, seed, text: describeResult(result) };
    },
  }),

  'game/odds': action({
    summary: 'Gives the exact chance of a code by a game’s default rules. It needs no campaign.',
    input: typed,
    run(_workspace, { gameId, code, vs }) {
      const { dice } = bindRules(gameById(gameId));
      const check = typedCheck(dice, code, vs);
      const { chance, needed } = checkOdds(dice, check);
      if (chance === null || needed === null)
        throw new Refusal(`Say what ${code} is rolled against, such as --vs 10.`);
      const mechanic = mechanicOf(dice, check.pool);
      return { chance, code: mechanic.format(boosted(dice, check).handful), needed, scores: mechanic.scores };
    },
  }),
};
