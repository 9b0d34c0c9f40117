import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';

async function withThreeSteps() {
  const campaign = await newCampaign('heavy-gear');
  const { call } = campaign;
  for (const name of ['Ann', 'Ben', 'Cat']) await call('players/create', { name });
  const [cat, ben, ann] = (await call('history/list')).map(({ id }) => id);
  const names = async () => (await call('players/list')).map(({ name }) => name);
  return { ...campaign, ann, ben, cat, names };
}

test('a step is undone at once only if it is the latest', async () => {
  const { call, ann, ben, cat, names } = await withThreeSteps();
  const { inTheWay } = await call('history/undoStep', { id: ann });
  expect(inTheWay.map(({ id }) => id)).toEqual([cat, ben]);
  expect(await names()).toEqual(['Ann', 'Ben', 'Cat']);
  expect((await call('history/undoStep', { id: cat })).inTheWay).toEqual([]);
  expect(await names()).toEqual(['Ann', 'Ben']);
  await expect(call('history/undoStep', { id: cat })).rejects.toThrow('is already undone');
});

test('later steps go with it only if every one of them was named', async () => {
  const { call, ann, ben, cat, names } = await withThreeSteps();
  await call('history/undoStep', { id: ann, along: [ben] });
  expect(await names()).toEqual(['Ann', 'Ben', 'Cat']);
  await call('history/undoStep', { id: ann, along: [ben, cat] });
  expect(await names()).toEqual([]);
  await call('history/redoStep', { id: ben });
  expect(await names()).toEqual([]);
  await call('history/redoStep', { id: ben, along: [ann] });
  expect(await names()).toEqual(['Ann', 'Ben']);
});

test('a step that a new one has replaced cannot be redone', async () => {
  const { call, cat } = await withThreeSteps();
  await call('history/undo');
  await call('players/create', { name: 'Dot' });
  await expect(call('history/redoStep', { id: cat })).rejects.toThrow('no longer in the history');
});

test('each step records who made it', async () => {
  const { call, path } = await withThreeSteps();
  await muster('call', path, 'players/create', '{"name": "Dot"}');
  const [latest, before] = await call('history/list');
  expect([latest.madeBy, before.madeBy]).toEqual(['command-line', 'gm']);
});
