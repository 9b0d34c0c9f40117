import type { Preview } from '#shared/fight.ts';
import type { Tally } from '../encounter/tally.ts';
import { atLeast } from '../odds/chances.ts';
import type { Distribution } from '../odds/distribution.ts';

/** The chance of something whose own chance depends on what a roll scores. */
export function overScores({ min, chances }: Distribution, chanceGiven: (score: number) => number): number {
  return chances.reduce((sum, chance, at) => (chance > 0 ? sum + chance * chanceGiven(min + at) : sum), 0);
}

/** Named chances for a preview: those with one name added up, each times `weight`, the impossible left out. */
export function resultsOf(
  cases: readonly [name: string, chance: number][],
  weight: number,
): Preview['results'] {
  const byName = new Map<string, number>();
  for (const [name, chance] of cases) byName.set(name, (byName.get(name) ?? 0) + chance * weight);
  return [...byName].filter(([, chance]) => chance > 0).map(([name, chance]) => ({ name, chance }));
}

/** The chance of a pool that has its difficulty. */
export function previewRoll(tally: Tally): Preview {
  const { mechanic } = tally;
  const difficulty = tally.difficulty ?? 0;
  return {
    summary: `${mechanic.format(tally)} against ${difficulty}`,
    chance: atLeast(oddsOf(tally), difficulty),
    results: [],
  };
}

export function oddsOf(tally: Tally): Distribution {
  return tally.mechanic.odds(tally);
}
