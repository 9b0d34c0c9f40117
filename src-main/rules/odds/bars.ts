import { between } from './chances.ts';
import { maxOf, type Distribution } from './distribution.ts';

export interface Bar {
  from: number;
  to: number;
  chance: number;
  /** The chance of `from` or more. */
  atLeast: number;
}

const MOST_BARS = 60;
/** Scores this much less likely than the likeliest would draw no ink. */
const INVISIBLE = 1 / 400;

function visibleRange(odds: Distribution): [number, number] {
  const floor = odds.chances.reduce((peak, chance) => Math.max(peak, chance), 0) * INVISIBLE;
  const visible = (chance: number): boolean => chance >= floor;
  if (odds.chances.length <= 12) return [odds.min, maxOf(odds)];
  return [odds.min + odds.chances.findIndex(visible), odds.min + odds.chances.findLastIndex(visible)];
}

/** Bars for a chart, on one axis that suits `odds` and every one of `beside`. Wide rolls share bars. */
export function barsOf(odds: Distribution, beside: readonly Distribution[] = []): Bar[] {
  const ends = [odds, ...beside].flatMap(visibleRange);
  const low = Math.min(...ends);
  const span = Math.max(...ends) - low + 1;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = low + index * width;
    const to = from + width - 1;
    return { from, to, chance: between(odds, from, to), atLeast: between(odds, from, Infinity) };
  });
}
