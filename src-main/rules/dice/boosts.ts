import type { Modifier, Pool } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';
import type { Boost } from '#shared/dice/rules.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { handfulOf, type DiceRules } from './dice-rules.ts';
import type { Handful } from './mechanic.ts';

export interface Bought {
  boost: Boost;
  count: number;
}

export function boostOf({ boosts }: DiceRules, id: string): Boost {
  const boost = boosts.find((each) => each.id === id);
  if (boost) return boost;
  const offered =
    boosts.length > 0
      ? `It has ${listed(boosts.map((each) => each.id))}.`
      : 'Nothing can be spent on its rolls.';
  throw new Refusal(`This game has no boost called "${id}". ${offered}`);
}

export function boughtFor(rules: DiceRules, spend: Check['spend'] = {}): Bought[] {
  return Object.entries(spend)
    .map(([id, count]) => ({ boost: boostOf(rules, id), count }))
    .filter(({ count }) => count > 0);
}

/** Whole sentences, for whatever the rules do not allow on one roll. */
export function boostProblems(bought: readonly Bought[]): string[] {
  const alone = bought.length > 1 && bought.find(({ boost }) => boost.alone);
  return [
    ...bought
      .filter(({ boost, count }) => count > (boost.limit ?? Infinity))
      .map(({ boost }) => `A roll can take no more than ${boost.limit} of ${boost.name}.`),
    ...(alone ? [`${alone.boost.name} cannot be combined with anything else spent on the same roll.`] : []),
  ];
}

function modifiersOf({ boost: { name: label, effect }, count }: Bought): Modifier[] {
  if (effect === 'die') return [{ label, dice: count, pips: 0 }];
  return effect === 'double' ? [{ label, dice: 0, pips: 0, scale: 'double' }] : [];
}

/** The dice to throw once a check's boosts are in, and how much easier they make it. */
export function boosted(rules: DiceRules, check: Check): { handful: Handful; ease: number } {
  const bought = boughtFor(rules, check.spend);
  const pool: Pool = { ...check.pool, modifiers: [...check.pool.modifiers, ...bought.flatMap(modifiersOf)] };
  const pointDie = bought.some(({ boost }) => boost.effect === 'die');
  return {
    handful: { ...handfulOf(pool), pointDie, keepOnOne: check.keepOnOne },
    ease: sumOf(bought, ({ boost, count }) => (boost.effect === 'ease' ? count : 0)),
  };
}
