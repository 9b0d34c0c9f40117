import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

async function library() {
  const { call, workspace } = await newCampaign('heavy-gear');
  const found = async (text) =>
    (await call('search/find', { text })).filter(({ id }) => typeof id === 'number');
  return { call, workspace, found, names: async (text) => (await found(text)).map(({ name }) => name) };
}

test.each([
  ['They met in Łódź.', 'lodz', 'Łódź'],
  ['Η Ωμέγα έπεσε', 'ωμεγα', 'Ωμέγα'],
  ['Die Straße', 'STRASS', 'Straße'],
  ['Капитан Голубев', 'голуб', 'Голубев'],
  ['他们的武器很旧', '武器', '武器'],
  ['これはガンダムです', 'ガンダム', 'ガンダム'],
  ['비밀 기지에서', '기지', '기지에서'],
  ['the Kite’s nest', "kite's", 'Kite’s'],
  ['a %%hidden%% cache', 'h cac', 'hidden'],
])('%j is found by %j', async (body, typed, match) => {
  const { call, found } = await library();
  await call('notes/create', { name: 'Note', body });
  await call('notes/create', { name: 'Other', body: '器武 unrelated' });
  expect(await found(typed)).toMatchObject([{ name: 'Note', excerpt: { match } }]);
});

test('a name that starts with the words comes before one that holds them, and that before text', async () => {
  const { call, names } = await library();
  for (const [name, body] of [
    ['Quay', ''],
    ['Old quay', ''],
    ['Tides', 'quay'],
  ])
    await call('notes/create', { name, body });
  expect(await names('quay')).toEqual(['Quay', 'Old quay', 'Tides']);
});

test('the index follows edits, deletion, undo and redo', async () => {
  const { call, names } = await library();
  const note = await call('notes/create', { name: 'Quay', body: 'herring' });
  await call('notes/edit', { ...note, changes: { body: 'mackerel' } });
  await call('notes/delete', note);
  const fish = async () => [(await names('herring')).length, (await names('mackerel')).length];
  const seen = [await fish()];
  for (const step of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
    await call(`history/${step}`);
    seen.push(await fish());
  }
  expect(seen).toEqual([
    [0, 0],
    [0, 1],
    [1, 0],
    [0, 0],
    [1, 0],
    [0, 1],
    [0, 0],
  ]);
});

test('log lines and the equipment catalog are searched too', async () => {
  const { call } = await library();
  await call('sessions/create', { state: 'open' });
  await call('log/add', { text: 'They stole the zeppelin.' });
  await call('catalog/add', { name: 'Zeppelin patch' });
  expect((await call('search/find', { text: 'zepp' })).map(({ noun }) => noun)).toEqual(['Item', 'Log']);
});

test('any string can be searched for, and none is taken as syntax', async () => {
  const { call, names } = await library();
  await call('notes/create', { name: 'Quay', body: 'herring' });
  for (const text of [
    'quay OR whale',
    'NOT whale',
    'words:quay',
    'NEAR(quay herring)',
    "'; DROP TABLE notes; --",
    '%',
    '*',
  ]) {
    expect(await names(text), text).toEqual([]);
  }
  const syntax = fc.string({ unit: fc.constantFrom(...'"\'*^:(){}+-\\%_\0 a\ud800', 'OR', 'NEAR') });
  await fc.assert(
    fc.asyncProperty(fc.oneof(syntax, fc.string({ unit: 'binary' })), async (text) => {
      expect(await call('search/find', { text })).toBeInstanceOf(Array);
      expect(await call('links/complete', { text })).toBeInstanceOf(Array);
      expect((await call('notes/list', { text })).notes).toBeInstanceOf(Array);
    }),
    { seed: 3, numRuns: 300 },
  );
});
