import type { Check } from '#shared/dice/roll.ts';
import { boosted } from '../dice/boosts.ts';
import { difficultyOf } from '../dice/check.ts';
import { mechanicOf, oddsOf, type DiceRules } from '../dice/dice-rules.ts';
import { atLeast, between } from './chances.ts';
import { marginOf, type Distribution } from './distribution.ts';

export interface CheckOdds {
  /** Of the score, or in an opposed roll of the lead over the opponent. */
  odds: Distribution;
  /** The least of `odds` that succeeds. Null with nothing to roll against, as is `chance`. */
  needed: number | null;
  chance: number | null;
  /** The chance that an opposed roll is level. */
  tie: number | null;
  /** The chance of each of the game's grades, from the worst failure to the best success. */
  grades: { name: string; success: boolean; chance: number }[];
}

function gradeChances({ grades }: DiceRules, odds: Distribution, needed: number): CheckOdds['grades'] {
  const bands = (success: boolean) =>
    (grades?.[success ? 'success' : 'failure'] ?? []).map(({ name, from }, index, all) => {
      const upTo = (all[index + 1]?.from ?? Infinity) - 1;
      const chance = success
        ? between(odds, needed + from, needed + upTo)
        : between(odds, needed - upTo, needed - from);
      return { name, success, chance };
    });
  return [...bands(false).reverse(), ...bands(true)];
}

/** A check's exact chances, with its boosts and its opponent. */
export function checkOdds(rules: DiceRules, check: Check): CheckOdds {
  const mechanic = mechanicOf(rules, check.pool);
  const { handful, ease } = boosted(rules, check);
  const own = mechanic.odds(handful);
  if (check.against) {
    const odds = marginOf(own, oddsOf(rules, check.against.pool));
    const needed = 1 - ease;
    return {
      odds,
      needed,
      chance: atLeast(odds, needed),
      tie: between(odds, needed - 1, needed - 1),
      grades: [],
    };
  }
  const difficulty = difficultyOf(mechanic, check);
  if (difficulty === null) return { odds: own, needed: null, chance: null, tie: null, grades: [] };
  const needed = difficulty - ease;
  return {
    odds: own,
    needed,
    chance: atLeast(own, needed),
    tie: null,
    grades: gradeChances(rules, own, needed),
  };
}
