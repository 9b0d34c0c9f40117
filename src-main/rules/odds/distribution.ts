/** The chance of every score that a roll can give. Treat it as read-only: mechanics keep and share them. */
export interface Distribution {
  /** The score that `chances[0]` is for. */
  min: number;
  chances: Float64Array;
  /** Exploding dice have no highest score. Their tail is cut where less than 1e-12 is left. */
  openAbove: boolean;
  openBelow: boolean;
}

/** The chances of `min`, `min + 1` and so on. */
export function distribution(min: number, chances: ArrayLike<number>): Distribution {
  return { min, chances: Float64Array.from(chances), openAbove: false, openBelow: false };
}

export function certain(score: number): Distribution {
  return distribution(score, [1]);
}

export function fairDie(sides: number): Distribution {
  return distribution(1, new Float64Array(sides).fill(1 / sides));
}

export function maxOf({ min, chances }: Distribution): number {
  return min + chances.length - 1;
}

export function shifted(odds: Distribution, by: number): Distribution {
  return { ...odds, min: odds.min + by };
}

/** Adds `weight` times each of `from` to `into`, starting at `offset`. */
function accumulate(into: Float64Array, offset: number, from: Float64Array, weight: number): void {
  for (let at = 0; at < from.length; at++)
    into[offset + at] = (into[offset + at] ?? 0) + weight * (from[at] ?? 0);
}

/** The sum of two independent rolls. */
export function plus(a: Distribution, b: Distribution): Distribution {
  const chances = new Float64Array(a.chances.length + b.chances.length - 1);
  const [short, long] = a.chances.length < b.chances.length ? [a, b] : [b, a];
  short.chances.forEach((chance, offset) => {
    if (chance > 0) accumulate(chances, offset, long.chances, chance);
  });
  return {
    min: a.min + b.min,
    chances,
    openAbove: a.openAbove || b.openAbove,
    openBelow: a.openBelow || b.openBelow,
  };
}

/** The sum of `count` independent rolls. */
export function repeated(one: Distribution, count: number): Distribution {
  let sum = certain(0);
  for (let thrown = 0; thrown < count; thrown++) sum = plus(sum, one);
  return sum;
}

/** How far the first roll is above the second. */
export function marginOf(a: Distribution, b: Distribution): Distribution {
  const { chances, openAbove, openBelow } = b;
  return plus(a, {
    min: 0 - maxOf(b),
    chances: chances.toReversed(),
    openAbove: openBelow,
    openBelow: openAbove,
  });
}

/** One of several cases: its own chance, its scores, and something added to them. */
export interface Case {
  weight: number;
  odds: Distribution;
  add: number;
}

export function mixed(cases: readonly Case[]): Distribution {
  let min = Infinity;
  let max = -Infinity;
  for (const { odds, add } of cases) {
    min = Math.min(min, odds.min + add);
    max = Math.max(max, maxOf(odds) + add);
  }
  const chances = new Float64Array(max - min + 1);
  for (const { weight, odds, add } of cases) accumulate(chances, odds.min + add - min, odds.chances, weight);
  return {
    min,
    chances,
    openAbove: cases.some(({ odds }) => odds.openAbove),
    openBelow: cases.some(({ odds }) => odds.openBelow),
  };
}

/** What a rule makes of each score of a roll that does not explode. */
export function mapped(odds: Distribution, rule: (score: number) => number): Distribution {
  const zero = certain(0);
  const cases = Array.from(odds.chances, (weight, at) => ({ weight, odds: zero, add: rule(odds.min + at) }));
  return mixed(cases.filter(({ weight }) => weight > 0));
}

export function meanOf({ min, chances }: Distribution): number {
  return chances.reduce((mean, chance, at) => mean + chance * (min + at), 0);
}
