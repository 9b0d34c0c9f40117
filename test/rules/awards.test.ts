import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { absenteeShares } from '#main/rules/awards.ts';
import { awards as atzAwards } from '#main/rules/games/atz/awards.ts';

test('however an award is split into reasons, an absentee gets half of the total, rounded down', async () => {
  await fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 1000 })), (amounts) => {
      const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
      const shares = absenteeShares(
        amounts.map((amount) => ({ currency: 'points', amount, absence: 'half' })),
      );
      expect(sum(shares)).toBe(Math.floor(sum(amounts) / 2));
    }),
    { seed: 1 },
  );
});

test.each([
  [4, 'won', 5, 1],
  [4, 'won', 4, 0],
  [6, 'won', 6, 0],
  [4, 'won', 1, 0],
  [3, 'lost', 1, -1],
  [2, 'lost', 1, 0],
  [3, 'lost', 6, 0],
  [3, 'drawn', 1, 0],
])('All Things Zombie: REP %i, %s, a roll of %i moves it by %i', (rep, outcome, face, steps) => {
  expect(atzAwards.improvement.steps(rep, outcome, face)).toBe(steps);
});
