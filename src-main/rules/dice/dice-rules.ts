import { checkDiceLimit } from '#shared/dice/code.ts';
import { totalOf, type Pool } from '#shared/dice/pool.ts';
import type { D6Dice } from '#shared/dice/rules.ts';
import { Refusal } from '#shared/refusal.ts';
import { atLeast } from '../odds/chances.ts';
import type { Distribution } from '../odds/distribution.ts';
import type { Handful, Mechanic } from './mechanic.ts';
import { tableDiceMechanic } from './table-dice.ts';

/** How a game rolls. */
export interface DiceRules extends Pick<D6Dice, 'grades' | 'boosts' | 'helpDifficulty'> {
  /** The first is the usual one. */
  mechanics: [Mechanic, ...Mechanic[]];
  /** A code of this game, for hints and error messages. */
  example: string;
}

export function mechanicOf(
  rules: DiceRules,
  { mechanic: id, formula }: Pick<Pool, 'mechanic' | 'formula'>,
): Mechanic {
  if (formula !== undefined) return tableDiceMechanic(formula);
  const mechanic = id === undefined ? rules.mechanics[0] : rules.mechanics.find((each) => each.id === id);
  if (!mechanic) {
    throw new Refusal(
      `This game has no "${id}" roll. It has ${rules.mechanics.map((each) => each.id).join(', ')}.`,
    );
  }
  return mechanic;
}

/** What a bare number stands for: so many dice, or a rating. */
export function ratedAt({ adjusts, oneDiePlus }: Mechanic, number: number): Handful {
  if (oneDiePlus) return { dice: 1, pips: number };
  return adjusts.includes('dice') ? { dice: number, pips: 0 } : { dice: 0, pips: number };
}

/** Adds a pool up, and refuses one that is over the limit. */
export function handfulOf(pool: Pool): Handful {
  const handful = totalOf(pool.modifiers);
  checkDiceLimit(handful.dice);
  return handful;
}

export function oddsOf(rules: DiceRules, pool: Pool): Distribution {
  return mechanicOf(rules, pool).odds(handfulOf(pool));
}

/** The chance that a pool reaches a difficulty, or its mechanic's usual one. */
export function chanceOf(rules: DiceRules, pool: Pool, difficulty?: number): number {
  const mechanic = mechanicOf(rules, pool);
  return atLeast(mechanic.odds(handfulOf(pool)), difficulty ?? mechanic.usualDifficulty);
}
