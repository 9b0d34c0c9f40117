import { matchCode } from '#shared/dice/code.ts';
import { checkUnambiguous } from '#shared/dice/formula.ts';
import { barePool, type Pool } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { handfulOf, mechanicOf, ratedAt, type DiceRules } from './dice-rules.ts';

const PIP_LIMIT = 1000;
const NAMES_SIDES = /d\s*(?:[\d%]|f(?![a-wyz]))/i;
const ENDS_IN_WORD = /^(.*\S)\s+([a-z]{3,})$/i;

function gamePool(rules: DiceRules, text: string): Pool {
  const [, codeText = text, word] = ENDS_IN_WORD.exec(text) ?? [];
  const named = word === undefined ? undefined : mechanicOf(rules, { mechanic: word.toLowerCase() });
  if (/^\d+$/.test(codeText)) {
    const mechanic = named ?? rules.mechanics[0];
    const code = ratedAt(mechanic, Number(codeText));
    return barePool(dotted([mechanic.format(code), named?.name]), code, named?.id);
  }
  const code = matchCode(codeText);
  const mechanic = named ?? rules.mechanics.find(({ adjusts }) => adjusts.includes('dice'));
  if (!code || !mechanic?.adjusts.includes('dice')) {
    throw new Refusal(
      `"${text}" is not a dice code. Try something like ${rules.example}, or table dice such as 2d6+1.`,
    );
  }
  return barePool(text, code, mechanic === rules.mechanics[0] ? undefined : mechanic.id);
}

/**
 * Reads what someone typed. Dice that name their sides (`2d6+1`) are table dice in every game. A number or a
 * code such as `3D+2` is the game's own roll, and may end in the id of a mechanic: `4D damage`.
 */
export function readPool(rules: DiceRules, typed: string): Pool {
  const text = typed.trim();
  checkUnambiguous(text);
  if (NAMES_SIDES.test(text)) {
    return { label: text, formula: text, modifiers: [] };
  }
  const pool = gamePool(rules, text);
  if (Math.abs(handfulOf(pool).pips) > PIP_LIMIT)
    throw new Refusal(`"${text}" has a number over the limit of 1,000.`);
  return pool;
}

/**
 * A typed code with the number that it is rolled against, if any. In a roll-under game, `2d6` against 9 is
 * the same roll as the code `9`.
 */
export function typedCheck(rules: DiceRules, typed: string, against?: number): Check {
  if (against !== undefined && rules.mechanics[0].scores === 'margin' && /^\s*2\s*d\s*6?\s*$/i.test(typed)) {
    return { pool: barePool(typed.trim(), { dice: 0, pips: against }) };
  }
  const pool = readPool(rules, typed);
  return { pool, difficulty: against ?? (mechanicOf(rules, pool).scores === 'margin' ? undefined : null) };
}
