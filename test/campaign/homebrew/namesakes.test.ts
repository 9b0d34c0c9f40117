import { expect, test } from 'vitest';
import { saveEntry } from '#main/campaign/homebrew/homebrew.ts';
import { entryOf } from '#main/campaign/ruleset.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { addEntry, importInto } from '#test/support/own-files.ts';

const TAKEN = 'is taken';

test.each([
  ['x-corps', 'attributes'],
  ['x-corps', 'skills'],
  ['x-corps', 'features'],
  ['heavy-gear', 'templates'],
  ['heavy-gear', 'people'],
  ['heavy-gear', 'vehicles'],
  ['heavy-gear', 'fittings'],
])('%s: one of the %s cannot take another’s name, however it is spelled', async (gameId, shelf) => {
  const { call, workspace } = await newCampaign(gameId);
  const [first, { id }] = await call('homebrew/list', { shelf });
  const before = contentsOf(workspace);
  for (const name of [first.name, ` ${first.name.toUpperCase()}\u0301`])
    await expect(call('homebrew/save', { shelf, id, values: { name } })).rejects.toThrow(TAKEN);
  expect(contentsOf(workspace)).toEqual(before);
});

test('a skill cannot have an attribute’s name, nor an item, a support or a table that of another', async () => {
  const { call } = await newCampaign('x-corps');
  const values = { name: 'Agility' };
  await expect(call('homebrew/save', { shelf: 'skills', id: 'dodge', values })).rejects.toThrow(TAKEN);
  const [item, other] = await call('homebrew/list', { shelf: 'items' });
  const changes = { name: item.name };
  await expect(call('catalog/edit', { itemId: other.id, changes })).rejects.toThrow(TAKEN);
  for (const command of ['support/define', 'tables/create']) {
    await call(command, { name: 'Flares' });
    await expect(call(command, { name: 'flares' })).rejects.toThrow(TAKEN);
  }
  const { id } = await call('tables/create', { name: 'Smoke' });
  await expect(call('tables/edit', { id, changes: { name: 'Flares' } })).rejects.toThrow(TAKEN);
});

test('a name that was given up is free, and its first owner cannot then come back under it', async () => {
  const campaign = await newCampaign('x-corps');
  const { call } = campaign;
  const shelf = 'skills';
  await call('homebrew/withdraw', { shelf, ids: ['dodge'] });
  await addEntry(campaign, shelf, { name: 'Dodge', parent: 'agility' });
  await expect(call('homebrew/withdraw', { shelf, ids: ['dodge'], withdrawn: false })).rejects.toThrow(TAKEN);
  await expect(call('homebrew/restore', { shelf, id: 'dodge' })).rejects.toThrow(TAKEN);
});

test('copies and unnamed tables are numbered', async () => {
  const { call } = await newCampaign('x-corps');
  const copy = async () => (await call('homebrew/copy', { shelf: 'skills', id: 'dodge' })).name;
  expect([await copy(), await copy()]).toEqual(['Dodge (copy)', 'Dodge (copy) 2']);
  const { id } = await call('tables/create');
  await call('tables/create');
  for (let time = 0; time < 2; time++) await call('tables/duplicate', { id });
  expect((await call('tables/list')).slice(-4).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['New table', 'New table 2', 'New table (copy)', 'New table (copy) 2']),
  );
});

test('two entries that share a name already can still be changed', async () => {
  const { call, workspace } = await newCampaign('x-corps');
  const { file } = workspace;
  saveEntry(file, 'ratings', { ...entryOf(file, 'ratings', 'climbing'), name: 'Dodge' });
  await call('homebrew/save', { shelf: 'skills', id: 'climbing', values: { summary: 'Up.' } });
  expect(entryOf(file, 'ratings', 'climbing').summary).toBe('Up.');
});

test('a pack’s entry whose name is taken is numbered, once', async () => {
  const [there, here] = [await newCampaign('x-corps'), await newCampaign('x-corps')];
  await addEntry(there, 'skills', { name: 'Knots', parent: 'agility' });
  await here.call('homebrew/save', { shelf: 'skills', id: 'climbing', values: { name: 'Knots' } });
  const pack = await there.call('export/pack', { name: 'Ropes' });
  expect(await importInto(here, pack)).toMatchObject([
    { outcome: 'added', remarks: ['The name “Knots” is taken, so this one is “Knots 2”.'] },
  ]);
  expect(await importInto(here, pack)).toMatchObject([{ outcome: 'unchanged' }]);
});
