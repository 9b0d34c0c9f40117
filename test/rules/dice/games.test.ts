import { describe, expect, test } from 'vitest';
import { barePool } from '#shared/dice/pool.ts';
import { boosted, boostProblems, boughtFor } from '#main/rules/dice/boosts.ts';
import { fallOf, judge, rollCheck } from '#main/rules/dice/check.ts';
import { chanceOf, handfulOf, mechanicOf } from '#main/rules/dice/dice-rules.ts';
import { withRealDice } from '#main/rules/dice/die.ts';
import { gradeOf, helpGiven } from '#main/rules/dice/margins.ts';
import { readPool } from '#main/rules/dice/reading.ts';
import { sumMechanic } from '#main/rules/dice/sum.ts';
import { checkOdds } from '#main/rules/odds/check-odds.ts';
import { diceOf } from '#test/support/dice.ts';

function roll(rules, code, faces, rest = {}) {
  const check = { pool: readPool(rules, code), ...rest };
  return judge(rules, check, fallOf(rules, check, faces), null);
}

const chance = (rules, code, difficulty?) => chanceOf(rules, readPool(rules, code), difficulty);

describe('Heavy Gear', () => {
  const rules = diceOf('heavy-gear');

  test('adds dice and pips, with no Wild Die, and equalling the difficulty succeeds', () => {
    expect(roll(rules, '3D+2', [6, 6, 1], { difficulty: 15 })).toMatchObject({
      score: 15,
      outcome: 'success',
      event: null,
    });
    expect(chance(rules, '3D', 15)).toBeCloseTo(20 / 216, 12);
  });

  test('an empty pool fails, unless it resists damage or the house rule gives it a die', () => {
    expect(chance(rules, '0D+2', 1)).toBe(0);
    expect(chance(rules, '0D+2 resistance', 8)).toBeCloseTo(1 / 6, 12);
    expect(chance(diceOf('heavy-gear', { emptyPool: 'oneDie' }), '−1D+2', 8)).toBeCloseTo(1 / 6, 12);
  });
});

describe('X-Corps', () => {
  const rules = diceOf('x-corps');
  const point = { spend: { points: 1 }, difficulty: 10 };

  test.each([
    ['3D+2', [5, 6, 3], { difficulty: 12 }, { score: 16, margin: 4, grade: 'Basic' }],
    ['4D', [5, 4, 4, 6, 6, 5], { difficulty: 14 }, { score: 30, margin: 16, grade: 'Spectacular' }],
    ['4D', [5, 4, 4, 1], { difficulty: 14 }, { score: 9, outcome: 'failure', event: 'fumble' }],
    [
      '4D',
      [5, 4, 4, 1],
      { difficulty: 14, keepOnOne: true },
      { score: 14, outcome: 'success', event: 'complication' },
    ],
    ['2D', [4, 6, 1], { difficulty: 11 }, { score: 11, outcome: 'success', event: null }],
    ['1D+2', [1], { difficulty: 3 }, { score: 2, outcome: 'failure' }],
    ['2D', [5, 1, 4], point, { score: 10, outcome: 'success', event: null }],
    ['2D', [5, 6, 2, 4], point, { score: 17, grade: 'Good' }],
    ['3D+2', [2, 2, 2, 2, 2, 2], { spend: { guts: 1 } }, { code: '6D+2', score: 14 }],
    ['2D damage', [5, 1], {}, { score: 6, event: null, outcome: null }],
    ['2D damage', [5, 6, 3], {}, { score: 14 }],
    ['2D plain', [6, 6], {}, { score: 12 }],
  ])('%s showing %j with %j', (code, faces, rest, expected) => {
    expect(roll(rules, code, faces, rest)).toMatchObject(expected);
  });

  test('the house rule takes the Wild Die out of damage', () => {
    expect(roll(diceOf('x-corps', { damageWildDie: 'none' }), '2D damage', [5, 6]).score).toBe(11);
  });

  test('a Wild 1 strikes out the best die, and not itself', () => {
    expect(roll(rules, '3D', [1, 1, 1]).faces.map(({ state }) => state)).toEqual([
      'dropped',
      'counted',
      'counted',
    ]);
  });

  test.each([
    [[0], 'Minimal'],
    [[1, 4], 'Basic'],
    [[5, 7], 'Good'],
    [[8, 12], 'Great'],
    [[13, 16], 'Spectacular'],
    [[17], 'Incredible'],
    [[-1], 'Minimal'],
    [[-2, -5], 'Basic'],
    [[-6, -8], 'Acceptable'],
    [[-9, -13], 'Great'],
    [[-14, -17], 'Spectacular'],
    [[-18], 'Incredible'],
  ])('margins of %j are %s', (margins, grade) => {
    for (const margin of margins) expect(gradeOf(rules, margin)).toBe(grade);
  });

  test('the chances of the grades add up to the chance of success, and to 1', () => {
    const { grades, chance } = checkOdds(rules, { pool: readPool(rules, '5D'), difficulty: 24 });
    const sum = (some) => some.reduce((total, grade) => total + grade.chance, 0);
    expect(sum(grades)).toBeCloseTo(1, 11);
    expect(sum(grades.filter(({ success }) => success))).toBeCloseTo(chance, 11);
  });

  test('a tie goes to a passive opponent, and otherwise to nobody', () => {
    const pool = readPool(rules, '3D');
    const outcome = (passive, own) =>
      rollCheck(rules, { pool, against: { pool, passive } }, null, own, 13).outcome;
    expect([outcome(true, 13), outcome(false, 13), outcome(true, 14)]).toEqual(['failure', 'tie', 'success']);
  });

  test('a helper lends a die for each grade, up to their own dice', () => {
    expect([9, 10, 11, 15, 18, 23, 27].map((total) => helpGiven(rules, total - 10, 6))).toEqual([
      0, 1, 2, 3, 4, 5, 6,
    ]);
    expect(helpGiven(rules, 8, 2)).toBe(2);
  });

  test('points lift a pool that penalties have emptied', () => {
    const pool = barePool('Wounded', { dice: -1, pips: 0 });
    expect(chanceOf(rules, pool, 1)).toBe(0);
    expect(boosted(rules, { pool, spend: { points: 2 } }).handful.dice).toBe(1);
  });

  test('Guts is spent once and alone, and points up to the house limit', () => {
    const allowed = (spend, dice = rules) => boostProblems(boughtFor(dice, spend)).length === 0;
    expect([{ guts: 1 }, { points: 9 }, { guts: 1, points: 0 }].map((spend) => allowed(spend))).not.toContain(
      false,
    );
    expect(
      [{ guts: 2 }, { guts: 1, points: 1 }, { guts: 1, gutsReroll: 1 }].map((spend) => allowed(spend)),
    ).not.toContain(true);
    expect(allowed({ points: 3 }, diceOf('x-corps', { pointLimit: '2' }))).toBe(false);
  });

  test.each([
    [[5, 4], 'more dice than the 2 given'],
    [[5, 4, 6], 'thrown again'],
    [[5, 4, 3, 2], 'takes 3 of the 4'],
    [[5, 7, 3], 'cannot show 7'],
  ])('real dice %j are refused for 3D', (faces, cause) => {
    expect(() => roll(rules, '3D', faces)).toThrow(cause);
  });
});

test('a GM’s Wild Die can remove both itself and the best die', () => {
  const mechanic = sumMechanic({}, { explodes: true, onOne: 'dropBoth', mayKeep: false }, 0);
  expect(withRealDice([5, 4, 4, 1], (die) => mechanic.throw({ dice: 4, pips: 1 }, die)).score).toBe(9);
});

describe('HELICOPTERS!', () => {
  test('7 to 9 is a success and 10 is two', () => {
    expect(roll(diceOf('helicopters'), '5', [1, 6, 7, 9, 0], { difficulty: 4 })).toMatchObject({
      score: 4,
      outcome: 'success',
    });
  });

  test.each([
    ['d10-7', 1 - 0.6 ** 4, 0.47],
    ['d10-6', 1 - 0.5 ** 4, 0.5],
    ['d6-5', 1 - (2 / 3) ** 4, 0.17],
  ])('reading the dice as %s', (dice, oneOfFour, fourOfSeven) => {
    const rules = diceOf('helicopters', { dice });
    expect(chance(rules, '4', 1)).toBeCloseTo(oneOfFour, 12);
    expect(chance(rules, '7', 4)).toBeCloseTo(fourOfSeven, 2);
  });
});

describe('All Things Zombie', () => {
  const rules = diceOf('atz');

  test('a shot is one die plus REP, however it is typed', () => {
    const sixths = (code) => Math.round(chance(rules, code) * 6);
    expect([1, 2, 3, 4, 5, 6].map((rep) => sixths(`${rep} shot`))).toEqual([0, 1, 2, 3, 4, 5]);
    expect(sixths('1D+4 shot')).toBe(3);
  });

  test('a die passes at or under the REP', () => {
    expect(
      [
        [5, 6],
        [4, 5],
        [1, 4],
      ].map((faces) => roll(rules, '4', faces).score),
    ).toEqual([0, 1, 2]);
    expect([chance(rules, '4', 2), chance(rules, '6', 2), chance(rules, '0', 1)]).toEqual([
      expect.closeTo(4 / 9, 12),
      1,
      0,
    ]);
  });

  test('1 to 3 is a success', () => {
    const pool = readPool(rules, '6D');
    const result = rollCheck(
      rules,
      { pool, against: { pool, passive: false } },
      null,
      [1, 2, 3, 3, 1, 6],
      [3, 4, 5, 6, 4, 5],
    );
    expect([result.score, result.rival.score, result.margin]).toEqual([5, 1, 4]);
  });

  test('table dice', () => {
    expect([1, 2, 3, 4, 5, 6].map((face) => roll(rules, '1/2d6', [face]).score)).toEqual([1, 1, 2, 2, 3, 3]);
    expect([1, 10].map((face) => roll(rules, 'd10+10', [face]).score)).toEqual([11, 20]);
    expect(roll(rules, 'd66', [3, 5]).score).toBe(35);
    expect(roll(rules, 'd100', [0]).score).toBe(100);
  });
});

describe('Star Smuggler', () => {
  const rules = diceOf('star-smuggler');
  const strict = diceOf('star-smuggler', { strictUnder: 'on' });
  const in36 = (fraction) => Math.round(fraction * 36e9) / 1e9;

  test('hits at or under the target, or only under it by the house rule', () => {
    expect([rules, strict].map((dice) => roll(dice, '5', [2, 3]).verdict)).toEqual(['hits', 'misses']);
    expect(['5', '6', '10'].map((code) => in36(chance(rules, code)))).toEqual([10, 15, 33]);
    expect(['5', '6', '10'].map((code) => in36(chance(strict, code)))).toEqual([6, 10, 30]);
    expect(roll(rules, '9', 7)).toMatchObject({ figure: 7, verdict: 'hits' });
  });

  test('a side arm’s hit with a 6 is a critical', () => {
    const shot = (faces, code = '10') => roll(rules, code, faces).event ?? roll(rules, code, faces).verdict;
    expect([shot([6, 4]), shot([6, 5]), shot([5, 5]), shot([6, 4], '10 heavy')]).toEqual([
      'critical',
      'misses',
      'hits',
      'hits',
    ]);
    const criticals = ['5', '6', '7', '10', '12'].map((code) => readPool(rules, code));
    expect(criticals.map((pool) => in36(mechanicOf(rules, pool).criticalChance(handfulOf(pool))))).toEqual([
      0, 0, 2, 8, 11,
    ]);
  });

  test('Cunning keeps the lowest two of three', () => {
    expect(roll(rules, '6 melee', [3, 4]).verdict).toBe('misses');
    expect(roll(rules, '6 cunning', [6, 2, 4])).toMatchObject({ figure: 6, verdict: 'hits' });
  });
});
