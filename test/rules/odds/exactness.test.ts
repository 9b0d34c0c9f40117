import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { seededDie } from '#main/rules/dice/die.ts';
import { sumMechanic } from '#main/rules/dice/sum.ts';
import { tableDiceMechanic } from '#main/rules/dice/table-dice.ts';
import { games } from '#main/rules/games/index.ts';
import { atLeast, between, enoughOf, opposed } from '#main/rules/odds/chances.ts';
import { marginOf, maxOf, meanOf } from '#main/rules/odds/distribution.ts';
import { difficultyFor, groupChances } from '#main/rules/odds/group.ts';
import { diceOf, enumerate } from '#test/support/dice.ts';

const DICE_RULES = ['emptyPool', 'damageWildDie', 'dice', 'strictUnder'];

const shipped = games.flatMap(({ id, houseRules }) => {
  const switched = houseRules
    .filter((rule) => DICE_RULES.includes(rule.id))
    .flatMap((rule) => rule.choices.slice(1).map((choice) => ({ [rule.id]: choice.id })));
  return [{}, ...switched].flatMap((switches) =>
    diceOf(id, switches).mechanics.map((mechanic) => [
      `${id} ${mechanic.id} ${JSON.stringify(switches)}`,
      mechanic,
    ]),
  );
});
const homemade = ['nothing', 'complication', 'dropBest', 'dropBoth'].flatMap((onOne) =>
  [true, false].map((explodes) => [
    `a Wild Die with ${onOne} on a 1${explodes ? ' that explodes' : ''}`,
    sumMechanic({}, { explodes, onOne, mayKeep: false }, 0),
  ]),
);
const tableDice = ['2d6+1', 'd10+10', '1/2d6', 'd66', 'd666', 'd100', '2d6×10', 'd8−d4', '3d6/2+½d6'].map(
  (text) => [text, tableDiceMechanic(text)],
);

const SMALL = [
  { dice: -1, pips: 2 },
  { dice: 1, pips: 5 },
  { dice: 1, pips: 0, pointDie: true },
  { dice: 2, pips: -1, pointDie: true },
  { dice: 3, pips: 12, pointDie: true },
  { dice: 3, pips: 3, keepOnOne: true },
  { dice: 4, pips: 7 },
];

describe.each([...shipped, ...homemade, ...tableDice])('%s', (name, mechanic) => {
  test('has the odds that trying every face gives', () => {
    for (const handful of SMALL) {
      const tried = enumerate((die) => mechanic.throw(handful, die).score);
      const odds = mechanic.odds(handful);
      let error = 0;
      for (let score = odds.min - 1; score <= maxOf(odds) + 1; score++) {
        error += Math.abs(between(odds, score, score) - (tried.get(score) ?? 0));
      }
      expect(error).toBeLessThan(1e-10);
      expect(odds.min).toBe(Math.min(...tried.keys()));
    }
  });

  test('agrees with a large seeded sample of the roller', () => {
    const throws = 40_000;
    const die = seededDie(seedrandom.alea(name));
    const handful = { dice: 9, pips: 4, pointDie: true };
    const scores = Float64Array.from({ length: throws }, () => mechanic.throw(handful, die).score).sort();
    const odds = mechanic.odds(handful);
    let gap = 0;
    scores.forEach((score, below) => {
      if (score !== scores[below - 1])
        gap = Math.max(gap, Math.abs(1 - below / throws - atLeast(odds, score)));
    });
    // The Kolmogorov–Smirnov bound that a fair sample passes 9,999 times in 10,000.
    expect(gap).toBeLessThan(2.23 / Math.sqrt(throws));
  });
});

const [wild] = diceOf('x-corps').mechanics;
const [plain] = diceOf('heavy-gear').mechanics;
const dice = (count, pips = 0) => ({ dice: count, pips });

test('a lone Wild Die reaches 6k + 2 by k sixes and then anything but a 1', () => {
  for (const sixes of [1, 2, 5, 10]) {
    expect(atLeast(wild.odds(dice(1)), 6 * sixes + 2)).toBeCloseTo(6 ** -sixes * (5 / 6), 12);
  }
});

test('a hundred dice keep their whole chance, and their known mean', () => {
  expect(meanOf(plain.odds(dice(100)))).toBeCloseTo(350, 9);
  expect(wild.odds({ ...dice(100), pointDie: true }).chances.reduce((a, b) => a + b)).toBeCloseTo(1, 11);
  expect(meanOf(wild.odds({ ...dice(100), keepOnOne: true }))).toBeCloseTo(99 * 3.5 + 4.2, 8);
});

test('only the impossible is 0 and only the certain is 1', () => {
  expect(atLeast(plain.odds(dice(2)), 13)).toBe(0);
  expect(atLeast(plain.odds(dice(100)), 100)).toBe(1);
  expect(atLeast(plain.odds(dice(100)), 101)).toBeLessThan(1);
  expect(atLeast(plain.odds(dice(100)), 600)).toBeGreaterThan(0);
  expect(atLeast(wild.odds(dice(1)), 10_000)).toBeGreaterThan(0);
  expect(opposed(plain.odds(dice(100, 500)), wild.odds(dice(1))).win).toBeLessThan(1);
  expect(between(tableDiceMechanic('d66').odds(dice(0)), 17, 20)).toBe(0);
  expect(enoughOf([1 - 1e-12, 1 - 1e-12], 1)).toBeLessThan(1);
});

test('opposed odds and margins equal trying every face of both pools', () => {
  const tried = enumerate((die) => wild.throw(dice(2, 1), die).score - wild.throw(dice(2), die).score);
  const where = (holds) =>
    [...tried].reduce((sum, [margin, chance]) => sum + (holds(margin) ? chance : 0), 0);
  const [a, b] = [wild.odds(dice(2, 1)), wild.odds(dice(2))];
  expect(opposed(a, b)).toEqual({
    win: expect.closeTo(
      where((margin) => margin > 0),
      10,
    ),
    tie: expect.closeTo(
      where((margin) => margin === 0),
      10,
    ),
    lose: expect.closeTo(
      where((margin) => margin < 0),
      10,
    ),
  });
  expect(between(marginOf(a, b), 5, 7)).toBeCloseTo(
    where((margin) => margin >= 5 && margin <= 7),
    10,
  );
});

test('a group’s chances follow from each member’s', () => {
  const group = [dice(1), dice(1), dice(1, 1)].map(plain.odds);
  expect(groupChances(group, 4)).toEqual({
    best: expect.closeTo(2 / 3, 12),
    anyone: expect.closeTo(11 / 12, 12),
    half: expect.closeTo(7 / 12, 12),
    everyone: expect.closeTo(1 / 6, 12),
  });
  expect(difficultyFor(group, 'best', 0.5)).toEqual({ difficulty: 5, chance: expect.closeTo(0.5, 12) });
  expect(difficultyFor(group, 'everyone', 0.5).difficulty).toBe(3);
});
