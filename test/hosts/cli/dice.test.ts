import { expect, test } from 'vitest';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { muster } from '#test/support/command-line.ts';

const odds = (gameId, code, vs) => callApi(new Workspace(), 'game/odds', { gameId, code, vs });

test('odds prints only the chance as JSON, and a code needs no quotes', async () => {
  const { stdout } = await muster('odds', '2D', '+', '1', '--game', 'heavy-gear', '--vs', '10', '--json');
  expect(JSON.parse(stdout)).toEqual({ chance: expect.closeTo(10 / 36, 12) });
});

test('roll gives the same faces for the same seed', async () => {
  const { stdout } = await muster('roll', '20D', '--game', 'x-corps', '--seed', '0');
  const again = (seed) => callApi(new Workspace(), 'game/roll', { gameId: 'x-corps', code: '20D', seed });
  expect((await again('0')).text).toBe(stdout.trim());
  expect((await again('1')).text).not.toBe(stdout.trim());
});

test('a pool over the limit fails with one sentence', async () => {
  const { status, stdout, stderr } = await muster('roll', '101D', '--game', 'heavy-gear');
  expect([status, stdout, stderr]).toEqual([1, '', 'That is 101 dice, and the limit is 100 dice a pool.\n']);
});

test.each([
  ['x-corps', '1D', 1, 5 / 6],
  ['x-corps', '2D', 2, 5 / 6],
  ['x-corps', '2d6', 2, 1],
  ['helicopters', '1', 2, 0.1],
  ['atz', '4', 1, 8 / 9],
  ['atz', '3D', 3, 1 / 8],
  ['star-smuggler', '5', undefined, 10 / 36],
  ['star-smuggler', '2d6', 5, 10 / 36],
])('in %s, %s against %s', async (game, code, vs, chance) => {
  expect((await odds(game, code, vs)).chance).toBeCloseTo(chance, 10);
});

test.each([
  ['heavy-gear', 'lots', 5, '"lots" is not a dice code. Try something like 3D+2'],
  ['heavy-gear', '3D+', 5, 'is not a dice code'],
  ['heavy-gear', '3D+5000', 5, 'limit of 1,000'],
  ['heavy-gear', '3D sneaky', 5, 'no "sneaky" roll'],
  ['heavy-gear', '3D', undefined, '--vs'],
  ['helicopters', '99999999999999999999', 1, 'limit is 100'],
  ['star-smuggler', '4D', 1, 'a target number'],
])('in %s, %s is refused with the cause', async (game, code, vs, cause) => {
  await expect(odds(game, code, vs)).rejects.toThrow(cause);
});
