import type { Forecast } from '#shared/forecast.ts';
import { sumOf } from '#shared/numbers.ts';
import { nth, type Fight } from '../encounter/fight.ts';
import { roundWordOf } from '../encounter/wording.ts';
import type { Rules } from '../game.ts';
import type { Totals } from './runs.ts';

const Z_95 = 1.96;

/** Wilson's score interval, which stays honest when nearly every fight goes one way. */
export function intervalOf(wins: number, runs: number): [number, number] {
  const centre = wins + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((wins * (runs - wins)) / runs + Z_95 ** 2 / 4);
  const whole = runs + Z_95 ** 2;
  return [Math.max(0, (centre - reach) / whole), Math.min(1, (centre + reach) / whole)];
}

export function summarise(totals: Totals, start: Fight, { currencies, fight }: Rules): Forecast {
  const { runs } = totals;
  const perRun = <Counts extends Record<string, number>>(counts: Counts): Counts =>
    Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / runs])) as Counts;

  const wins = totals.outcomes.unscathed + totals.outcomes.withLosses;
  const lastRound = Math.max(1, ...Object.keys(totals.rounds).map(Number));
  const rounds = Array.from({ length: lastRound }, (_, at) => (totals.rounds[at + 1] ?? 0) / runs);
  let ended = 0;
  const figures = Object.entries(totals.figures).map(([who, sums]) => ({
    name: nth(start.figures, Number(who)).name,
    ...perRun(sums),
  }));
  const used = [
    { name: 'Ammunition fired', value: sumOf(figures, ({ shots }) => shots) },
    ...currencies.map(({ id, name }) => ({ name: `${name} spent`, value: (totals.spent[id] ?? 0) / runs })),
  ];
  return {
    runs,
    poolsThrown: totals.pools,
    winRate: wins / runs,
    interval: intervalOf(wins, runs),
    outcomes: perRun(totals.outcomes),
    undecided: totals.undecided / runs,
    rounds,
    roundWord: roundWordOf(fight),
    usualRounds:
      1 +
      Math.max(
        0,
        rounds.findIndex((chance) => (ended += chance) >= 0.5),
      ),
    figures,
    averages: [
      ...Object.entries(perRun(totals.measures)).map(([name, value]) => ({ name, value })),
      ...used.filter(({ value }) => value > 0),
    ],
  };
}
