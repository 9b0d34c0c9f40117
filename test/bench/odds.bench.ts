import { diceRules } from '#main/rules/games/x-corps/dice.ts';
import { atLeast } from '#main/rules/odds/chances.ts';
import { medianTime, ms, timings, type Measurement } from './measure.ts';

const freshMechanic = () => diceRules({ switches: {} }).mechanics[0];

function wholeTable(mechanicFor: () => ReturnType<typeof freshMechanic>): number {
  let sum = 0;
  for (let dice = 1; dice <= 20; dice++) {
    const odds = mechanicFor().odds({ dice, pips: 0 });
    for (let difficulty = 1; difficulty <= 60; difficulty++) sum += atLeast(odds, difficulty);
  }
  return sum;
}

function fromEmptyCache(): number {
  const mechanic = freshMechanic();
  return wholeTable(() => mechanic);
}

export async function measure(): Promise<Measurement[]> {
  const [first = NaN] = await timings(1, fromEmptyCache);
  const time = await medianTime(41, fromEmptyCache);
  const unshared = await medianTime(11, () => wholeTable(freshMechanic));
  return [
    {
      work: 'Odds of 1D–20D against 1–60, Wild Die, empty cache',
      budget: '≤ 5 ms',
      result: `${ms(time)} (${ms(first)} the first time, before the JIT)`,
      baseline: `${ms(unshared)} with each pool worked out from nothing`,
      met: time <= 5,
    },
  ];
}
