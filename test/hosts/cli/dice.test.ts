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
  ['x-corps', '4dF', 2, 15 / 81],
  ['x-corps', '4df', -1, 66 / 81],
  ['atz', '4DF+1', 5, 1 / 81],
  ['x-corps', '2D 6', 12, 1 / 36],
  ['x-corps', '2d 8', 16, 1 / 64],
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
  ['x-corps', '3D 2', 10, 'Write 3D+2 to add 2, or 3d2'],
  ['x-corps', '4 d 1', 10, 'Write 4D+1'],
  ['heavy-gear', '3D 10', 10, 'Write 3D+10'],
  ['heavy-gear', '3D 2 damage', 10, 'Write 3D+2'],
  ['heavy-gear', '3D+5000', 5, 'limit of 1,000'],
  ['heavy-gear', '3D sneaky', 5, 'no "sneaky" roll'],
  ['heavy-gear', '3D', undefined, '--vs'],
  ['helicopters', '99999999999999999999', 1, 'limit is 100'],
  ['star-smuggler', '4D', 1, 'a target number'],
])('in %s, %s is refused with the cause', async (game, code, vs, cause) => {
  await expect(odds(game, code, vs)).rejects.toThrow(cause);
});

test('Fate dice show −1, 0 or +1, and are added up', async () => {
  const { faces, total } = await callApi(new Workspace(), 'game/roll', {
    gameId: 'x-corps',
    code: '60dF',
    seed: '1',
  });
  const values = faces.map(({ value }) => value);
  expect(new Set(values)).toEqual(new Set([-1, 0, 1]));
  expect(total).toBe(values.reduce((sum, value) => sum + value));
});

test('roll refuses a code that has lost its plus', async () => {
  const { status, stderr } = await muster('roll', '3D 2', '--game', 'x-corps');
  expect([status, stderr]).toEqual([1, expect.stringContaining('Write 3D+2')]);
});
