import { expect, test } from 'vitest';
import { sameName } from '#shared/names.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { possessionsOf } from '#main/campaign/equipment/possessions.ts';
import { chosenSubjects } from '#main/print/request.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { setupOf, startedFight } from '#test/support/encounters.ts';
import { importingInto } from '#test/support/importing.ts';

const IN_ORDER = ['anvil', 'Ćma', 'Dwór', 'Łódź', 'Młyn', 'Room 1', 'Room 2', 'Room 10', 'Zamek'];
const namesOf = (rows) => rows.map(({ name }) => name);

test.each([
  ['O’Dare', "o'dare"],
  ['Jean–Luc', 'Jean-Luc'],
  ['“Doc”  Łoś ', '"doc" los'],
  ['Zoe\u0308', 'ZOË'],
])('%s and %s are one name', (one, other) => {
  expect(sameName(one, other)).toBe(true);
});

test.each([
  ['राम', 'रमा'],
  ['カイ', 'ガイ'],
  ['ปู', 'ปี'],
])('%s and %s are two names, because their marks are letters', (one, other) => {
  expect(sameName(one, other)).toBe(false);
});

test('notes are listed as an index would have them, and a page is cut after sorting', async () => {
  const { call } = await newCampaign('x-corps');
  for (const name of IN_ORDER.toReversed()) await call('notes/create', { name, kind: 'lore' });
  expect(namesOf((await call('notes/list')).notes)).toEqual(IN_ORDER);
  const page = await call('notes/list', { limit: 2 });
  expect([namesOf(page.notes), page.more]).toEqual([['anvil', 'Ćma'], true]);
});

test('folders and tags are in the same order, each straight before what it holds', async () => {
  const { call } = await newCampaign('x-corps');
  const paths = ['act2', 'act2/inn', 'act2-old', 'act10'];
  for (const folder of paths.toReversed())
    await call('notes/create', { name: 'Plan', kind: 'lore', folder, tags: [folder] });
  expect(await call('notes/facets')).toMatchObject({ folders: paths, tags: paths });
  expect((await call('notes/list')).notes.map(({ folder }) => folder)).toEqual(paths);
});

test('characters are offered in the same order', async () => {
  const { call, bring } = await importingInto('x-corps');
  await bring({
    'cast.csv': ['Name,Dexterity', ...IN_ORDER.toReversed().map((name) => `${name},2D`)].join('\n'),
  });
  expect(namesOf(await call('odds/rollers'))).toEqual(IN_ORDER);
});

test('either apostrophe finds a ledger row, and updates a character', async () => {
  const { call, bring } = await importingInto('x-corps');
  await call('ledger/adjust', { holderId: 0, currency: 'money', amount: 500, reason: 'Miller’s toll' });
  expect((await call('ledger/list', { search: "Miller's" })).rows).toMatchObject([
    { reason: 'Miller’s toll' },
  ]);

  await bring({ 'a.txt': 'D’Arcy: Dexterity 2D, Strength 4D.' });
  const { records } = await bring({ 'b.txt': "D'Arcy: Dexterity 3D, Strength 4D." });
  expect(records).toMatchObject([{ outcome: 'updated' }]);
});

test('a name typed with a straight apostrophe prints its character', async () => {
  const { bring, workspace } = await importingInto('x-corps');
  await bring({ 'a.txt': 'D’Arcy: Dexterity 2D, Strength 4D.' });
  const chosen = chosenSubjects(workspace.file, { kind: 'npcs', names: ["d'arcy"], ids: [] });
  expect(namesOf(chosen)).toEqual(['D’Arcy']);
});

test('characters of one name are numbered in a fight, passing over a number that somebody has', async () => {
  const { call, bring, workspace } = await importingInto('x-corps');
  await bring({ 'watch.csv': 'Name,Dexterity\nSentry,2D\nSentry,3D\nSentry 2,4D\nThief,2D' });
  const [thief, ...watch] = ['Thief', 'Sentry', 'Sentry 2'].flatMap((name) =>
    characters.where(workspace.file, 'name = ?', name).map(({ id }) => ({ from: 'character', id })),
  );
  const { get } = await startedFight({ call }, setupOf([thief], watch));
  expect(namesOf((await get()).figures)).toEqual(['Thief', 'Sentry 1', 'Sentry 3', 'Sentry 2']);
});

test('an award goes to the character of that very name, and a looser spelling must fit only one', async () => {
  const { call, bring, person } = await importingInto('x-corps');
  await bring({ 'cast.csv': 'Name,Player,Dexterity\nUnit,Ann,2D\nUnit+,Ben,2D\nJo-Jo,Cat,2D' });
  await bring({ 'log.csv': 'Session,Character,XP\n1,Unit,3\n1,Unit+,5\n1,Jo Jo,7' }, { as: 'awards' });
  const { rows } = await call('ledger/list');
  const given = (name) => rows.filter((row) => row.holderId === person(name).id && row.amount > 0);
  expect(['Unit', 'Unit+', 'Jo-Jo'].map((name) => given(name).map(({ amount }) => amount))).toEqual([
    [3],
    [5],
    [7],
  ]);
  await expect(bring({ 'more.csv': 'Session,Character,XP\n2,Unit!,1' }, { as: 'awards' })).rejects.toThrow(
    /no character called "Unit!"/,
  );
});

test('ratings whose names differ only by a sign are kept apart, also when they are imported again', async () => {
  const { bring, ratings, person } = await importingInto('x-corps');
  const roster = (skills) => ({ 'a.txt': `Kit: Strength 2D, Dexterity 2D, ${skills}.` });
  await bring(roster('Dodge! 5D, Dodge 3D, Juggling 3D'));
  await bring(roster('Dodge! 5D, Dodge 3D, Juggling! 6D, Juggling 4D'));
  expect(ratings('Kit')).toMatchObject({ 'Dodge!': '5D', Dodge: '3D', 'Juggling!': '6D', Juggling: '4D' });
  expect(person('Kit').build.writeIns.map(({ name }) => name)).toEqual(['Dodge!', 'Juggling', 'Juggling!']);
});

test('gear that is only named is the item of that very name', async () => {
  const { bring, person, workspace, own } = await importingInto('x-corps');
  await bring({ 'shop.csv': 'Item,Price\nZapper,10\nZapper+,20' });
  await bring({ 'a.csv': 'Name,Dexterity,Equipment\nKit,2D,Zapper' });
  expect(possessionsOf(workspace.file, person('Kit').id).map(({ itemId }) => itemId)).toEqual([
    own('items').find(({ name }) => name === 'Zapper').id,
  ]);
});

test('a link between tables leads to the table of that very name', async () => {
  const { bring, own } = await importingInto('x-corps');
  const table = (name, row) => `## ${name}\n\n| d2 | Result |\n|---|---|\n| 1 | ${row} |\n| 2 | Dust |\n`;
  await bring(
    { 'a.md': [table('Chest', '@RollTable[Loot]'), table('Loot', 'Tin'), table('Loot+', 'Gold')].join('\n') },
    { as: 'tables' },
  );
  const called = (name) => own('tables').find((each) => each.name === name);
  expect(called('Chest').rows[0].next).toMatchObject([{ tableId: called('Loot').id }]);
});
