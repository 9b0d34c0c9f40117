import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

async function calledOut(gameId) {
  const { call } = await newCampaign(gameId);
  return async (code, real) => call('dice/roll', { pool: await call('dice/read', { code }), real });
}

test.each([
  ['heavy-gear', '3D+1', 4, 19],
  ['heavy-gear', '2d6+1', 3, 13],
  ['x-corps', '3D plain', 3, 18],
  ['helicopters', '4', 0, 8],
  ['atz', '4', 0, 2],
  ['star-smuggler', '9', 2, 12],
])('in %s, %s comes to between %i and %i', async (gameId, code, least, most) => {
  const roll = await calledOut(gameId);
  for (const total of [least, most]) expect((await roll(code, total)).result.figure).toBe(total);
  await expect(roll(code, least - 1)).rejects.toThrow(`at least ${least}.`);
  await expect(roll(code, most + 1)).rejects.toThrow(`at most ${most}.`);
});

test('a Wild Die has no highest total, may lose the best die, and never stops on a 6', async () => {
  const roll = await calledOut('x-corps');
  for (const total of [2, 99, 500]) expect((await roll('3D', total)).result.score).toBe(total);
  await expect(roll('3D', 1)).rejects.toThrow('at least 2.');
  await expect(roll('1D', 6)).rejects.toThrow('That roll cannot come to 6.');
});

test('a table takes only what its dice can show', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('tables/create', { name: 'Loot', rows: [{ low: 1, high: 9, text: 'Tins' }] });
  await call('tables/edit', { id, changes: { dice: 'd66' } });
  expect((await call('tables/roll', { id, rolled: 16 })).draw.total).toBe(16);
  await expect(call('tables/roll', { id, rolled: 17 })).rejects.toThrow('cannot come to 17.');
});
