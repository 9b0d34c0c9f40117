import { z } from 'zod';
import { parseFormula } from '#shared/dice/formula.ts';
import { poolSchema, type Modifier } from '#shared/dice/pool.ts';
import { checkSchema, realDiceSchema, type Roll } from '#shared/dice/roll.ts';
import { id, key, line, name, override } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { boostProblems, boughtFor } from '#main/rules/dice/boosts.ts';
import { describeResult } from '#main/rules/dice/check.ts';
import { handfulOf } from '#main/rules/dice/dice-rules.ts';
import { helpGiven } from '#main/rules/dice/margins.ts';
import { readPool, typedCheck } from '#main/rules/dice/reading.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { followRoll, rollsBeside } from '../scenes/rerolls.ts';
import { diceSeed, seedDice } from './generator.ts';
import { chooseOnOne, makeRoll, mayChooseOnOne, rolls, spendAfter } from './rolls.ts';
import { asItStands } from './sheet-pools.ts';

const paying = { real: realDiceSchema.optional(), sessionId: id.nullish(), override };

/** What the roller could still buy for a roll that has been made. */
function afterwards(file: CampaignFile, { request, result }: Roll) {
  const { dice } = rulesOf(file);
  const { characterId, spend } = request;
  return dice.boosts.filter(
    ({ id, effect, currency }) =>
      (effect === 'reroll' ||
        (effect === 'ease' && result.outcome !== null && result.outcome !== 'success')) &&
      characterId &&
      balanceOf(file, characterId, currency) > 0 &&
      boostProblems(boughtFor(dice, { ...spend, [id]: (spend?.[id] ?? 0) + 1 })).length === 0,
  );
}

function withText(roll: Roll): Roll & { text: string } {
  return { ...roll, text: describeResult(roll.result) };
}

export const diceHandlers = {
  'dice/rules': query({
    summary: 'Describes how this game rolls: its mechanics, difficulties and boosts.',
    input: z.strictObject({}),
    run(file) {
      const { mechanics, example, helpDifficulty } = rulesOf(file).dice;
      const [{ scores, difficulties, usualDifficulty }] = mechanics;
      const kinds = mechanics.map(({ id, name, scores }) => ({ id, name, scores }));
      return { scores, difficulties, usualDifficulty, mechanics: kinds, example, helpDifficulty };
    },
  }),

  'dice/read': query({
    summary: 'Turns a typed code, such as 3D+2 or 2d6+1, into a pool.',
    input: z.strictObject({ code: line }),
    run(file, { code }) {
      const pool = readPool(rulesOf(file).dice, code);
      if (pool.formula !== undefined) parseFormula(pool.formula);
      return pool;
    },
  }),

  'dice/roll': command({
    summary: 'Rolls a pool, or records real dice, against a difficulty or an opponent.',
    input: checkSchema.extend({ ...paying, rivalReal: realDiceSchema.optional() }),
    run(file, { real, rivalReal, sessionId, override, ...check }) {
      const roll = makeRoll(file, asItStands(file, check), { real, rivalReal, sessionId, override });
      return done(`Roll ${roll.title}`, withText(roll));
    },
  }),

  'dice/rollCode': command({
    summary: 'Rolls a typed code, against nothing unless a difficulty is given.',
    input: z.strictObject({ code: line, difficulty: checkSchema.shape.difficulty }),
    run(file, { code, difficulty }) {
      const roll = withText(makeRoll(file, typedCheck(rulesOf(file).dice, code, difficulty ?? undefined)));
      return done(`Roll ${roll.text}`, roll);
    },
  }),

  'dice/help': command({
    summary: 'Rolls for a helper, and gives the modifiers that the one they help receives.',
    input: z.strictObject({ pool: poolSchema, characterId: id.nullish(), real: paying.real }),
    run(file, { real, ...check }) {
      const { dice, game } = rulesOf(file);
      if (dice.helpDifficulty === null)
        throw new Refusal(`${game.name} has no rule for helping with a roll.`);
      const pool = { ...check.pool, label: `${check.pool.label}, helping`, source: undefined };
      const { title, result } = makeRoll(file, { ...check, pool, difficulty: dice.helpDifficulty }, { real });
      const helper = check.characterId ? characters.get(file, check.characterId).name : 'A helper';
      const lent = helpGiven(dice, result.score - dice.helpDifficulty, handfulOf(pool).dice);
      const modifiers: Modifier[] = [{ label: `${helper} helps`, dice: lent, pips: 0 }];
      // Whether a Wild 1 gets in the way is the GM's call.
      if (result.event) modifiers.push({ label: `${helper} hinders`, dice: -1, pips: 0, off: true });
      return done(`Roll ${title}`, modifiers);
    },
  }),

  'dice/spendAfter': command({
    summary: 'Spends a token on a roll that has been made, to reroll it or lower its difficulty.',
    input: z.strictObject({ id, boost: key, ...paying }),
    run(file, { id, boost, ...options }) {
      const roll = spendAfter(file, rolls.get(file, id), boost, options);
      followRoll(file, id);
      return done(`Spend on ${roll.title}`, withText(roll));
    },
  }),

  'dice/chooseOnOne': command({
    summary: 'After a Wild 1, keeps every die and takes a complication, or drops the best die.',
    input: z.strictObject({ id, keep: z.boolean() }),
    run(file, { id, keep }) {
      const roll = chooseOnOne(file, rolls.get(file, id), keep);
      followRoll(file, id);
      return done(`${keep ? 'Take a complication' : 'Drop the best die'} on ${roll.title}`, withText(roll));
    },
  }),

  'dice/recent': query({
    summary: 'Lists the latest rolls, newest first, with what can still be done to each.',
    input: z.strictObject({ limit: z.int().min(1).max(1000).default(20) }),
    run(file, { limit }) {
      const recent = rolls.where(file, '1 ORDER BY id DESC LIMIT ?', limit);
      // One click rolls a scene check for everyone, so each of its failures is as fresh as the latest roll.
      const together = recent[0] ? rollsBeside(file, recent[0].id) : [];
      return recent.map((roll, index) => {
        const isFresh =
          index === 0 ||
          (together.includes(roll.id) && roll.result.outcome !== 'success' && roll.result.outcome !== null);
        return {
          ...roll,
          mayChoose: mayChooseOnOne(file, roll),
          boosts: isFresh ? afterwards(file, roll) : [],
        };
      });
    },
  }),

  'dice/seed': query({
    summary: 'Gives the seed that the campaign’s dice started from.',
    input: z.strictObject({}),
    run: diceSeed,
  }),

  'dice/setSeed': command({
    summary: 'Starts the dice afresh from a seed, or from a random one. The same seed gives the same rolls.',
    input: z.strictObject({ seed: name.optional() }),
    run(file, { seed }) {
      seedDice(file, seed);
      return done('Reseed the dice');
    },
  }),
};
