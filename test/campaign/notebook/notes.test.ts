import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

async function notebook() {
  const campaign = await newCampaign('atz');
  const { call } = campaign;
  await call('notes/create', {
    name: 'mill',
    kind: 'place',
    folder: ' Valley / East/',
    tags: ['#site/ruin'],
    body: 'Flour',
  });
  await call('notes/create', { name: 'Bridge', kind: 'place', folder: 'Valley/East', shared: true });
  await call('notes/create', { name: 'Partisans', kind: 'faction', folder: 'Valleys', tags: ['sites'] });
  await call('notes/create', { name: 'Who?', kind: 'thread' });
  return {
    ...campaign,
    names: async (filter) => (await call('notes/list', filter)).notes.map(({ name }) => name),
  };
}

test('notes are listed by folder and name, and filtered', async () => {
  const { call, names } = await notebook();
  expect(await names({})).toEqual(['Who?', 'Bridge', 'mill', 'Partisans']);
  expect(await names({ kind: 'faction' })).toEqual(['Partisans']);
  expect(await names({ folder: 'Valley' })).toEqual(['Bridge', 'mill']);
  expect(await names({ tag: 'site' })).toEqual(['mill']);
  expect(await names({ text: 'flo' })).toEqual(['mill']);
  expect(await names({ knownTo: 'party' })).toEqual(['Bridge']);
  expect(await call('notes/list', { limit: 3 })).toMatchObject({ more: true });
  expect(await call('notes/facets')).toMatchObject({
    folders: ['Valley/East', 'Valleys'],
    tags: ['site/ruin', 'sites'],
  });
});

test('renaming a folder takes the folders within it, as one step', async () => {
  const { call, workspace } = await notebook();
  const before = contentsOf(workspace);
  await call('notes/moveFolder', { from: 'Valley', to: 'France/Vale' });
  expect((await call('notes/facets')).folders).toEqual(['France/Vale/East', 'Valleys']);
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('a copy of a map has its pins, and is not shared', async () => {
  const { call } = await notebook();
  const map = await call('notes/create', { name: 'Coast', kind: 'map', shared: true });
  await call('pins/add', { mapId: map.id, x: 0.5, y: 0.25, text: '[[Bridge]]' });
  const copy = await call('notes/get', await call('notes/duplicate', map));
  expect(copy).toMatchObject({
    name: 'Coast (copy)',
    shared: false,
    pins: [{ y: 0.25, text: '[[Bridge]]' }],
  });
});

test.each([
  ['notes/create', { name: ' ' }, /cannot be empty/],
  ['notes/create', { name: 'a', body: 'x'.repeat(5_000_001) }, /5 MB/],
  ['notes/create', { name: 'a', picture: 'f'.repeat(32) }, /picture is not in this campaign/],
  ['notes/create', { name: 'a', recipients: [999] }, /character is not in this campaign/],
  ['pins/add', { mapId: 999, x: 0, y: 0 }, /note is not in this campaign/],
])('bad input to %s is refused and changes nothing (%#)', async (name, input, reason) => {
  const { call, workspace } = await newCampaign('atz');
  const before = contentsOf(workspace);
  await expect(call(name, input)).rejects.toThrow(reason);
  expect(contentsOf(workspace)).toEqual(before);
});
