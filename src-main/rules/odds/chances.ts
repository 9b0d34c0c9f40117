import { clamp, sum } from '#shared/numbers.ts';
import { marginOf, maxOf, type Distribution } from './distribution.ts';

const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/**
 * The chance of a score from `low` to `high`, either of which may be infinite. It is exactly 0 or 1 only for
 * the impossible and the certain, whatever rounding does to the sum.
 */
export function between(odds: Distribution, low: number, high: number): number {
  const { min, chances } = odds;
  const max = maxOf(odds);
  const lowest = odds.openBelow ? -Infinity : min;
  const highest = odds.openAbove ? Infinity : max;
  if (low <= lowest && high >= highest) return 1;
  let sum = 0;
  const last = Math.min(high, max) - min;
  for (let at = Math.max(low - min, 0); at <= last; at++) sum += chances[at] ?? 0;
  const inTail = low <= high && ((odds.openAbove && high > max) || (odds.openBelow && low < min));
  return Math.min(inTail ? Math.max(sum, Number.MIN_VALUE) : sum, ALMOST_CERTAIN);
}

export function atLeast(odds: Distribution, difficulty: number): number {
  return between(odds, difficulty, Infinity);
}

export interface Contest {
  win: number;
  tie: number;
  lose: number;
}

/** The first roll's chances against the second. */
export function opposed(a: Distribution, b: Distribution): Contest {
  const margin = marginOf(a, b);
  return { win: atLeast(margin, 1), tie: between(margin, 0, 0), lose: between(margin, -Infinity, -1) };
}

/** The chance that at least `needed` of some independent attempts succeed. */
export function enoughOf(attempts: readonly number[], needed: number): number {
  const certainly = attempts.filter((chance) => chance === 1).length;
  const possibly = attempts.filter((chance) => chance > 0).length;
  if (needed <= certainly) return 1;
  if (needed > possibly) return 0;
  let counts = [1];
  for (const chance of attempts) {
    counts = [...counts, 0].map((stay, count, all) => stay * (1 - chance) + (all[count - 1] ?? 0) * chance);
  }
  const chance = sum(counts.slice(needed));
  return clamp(chance, Number.MIN_VALUE, ALMOST_CERTAIN);
}
