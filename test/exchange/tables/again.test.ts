import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { piped } from '#test/support/tables.ts';

const rows = (texts) => texts.map((text, at) => `${at + 1}|${text}`);
const table = (...texts) => piped(`d${texts.length}|Result`, ...rows(texts));
const note = (title, ...texts) => `# ${title}\n\n## Encounters\n\n${table(...texts)}`;
const untitled = (...texts) => `## Encounters\n\n${table(...texts)}`;

async function campaign() {
  const importing = await importingInto('atz');
  const held = () => importing.own('tables').map(({ rows }) => rows.map(({ text }) => text).join());
  const outcomes = async (files, options?) =>
    (await importing.bring(files, options)).records.map(({ outcome }) => outcome);
  return { ...importing, held, outcomes };
}

test('tables of one name from two files stay two, and each file updates its own', async () => {
  const { outcomes, held, own } = await campaign();
  await outcomes({ 'fen.md': note('Fen', 'Eels', 'Mist') });
  expect(await outcomes({ 'moor.md': note('Moor', 'Sheep', 'Mist') })).toEqual(['added']);
  expect(own('tables').map(({ group, name }) => `${group}/${name}`)).toEqual([
    'Fen/Encounters',
    'Moor/Encounters',
  ]);
  expect(await outcomes({ 'moor.md': note('Moor', 'Grouse', 'Hail', 'A cairn') })).toEqual(['updated']);
  expect(await outcomes({ 'fen.md': note('Fen', 'Eels', 'Mist') })).toEqual(['unchanged']);
  expect(held()).toEqual(['Eels,Mist', 'Grouse,Hail,A cairn']);
});

test.each([
  [
    'other titles and the same rows',
    { 'fen.md': note('Fen', 'Eels', 'Mist') },
    { 'moor.md': note('Moor', 'Eels', 'Mist') },
  ],
  [
    'no titles and most rows alike',
    { 'day.md': untitled('Eels', 'Mist', 'Sun') },
    { 'night.md': untitled('Eels', 'Mist', 'Moon') },
  ],
  ['numbered names', { 'level 1.md': untitled('Eels', 'Mist') }, { 'level 2.md': untitled('Eels', 'Bats') }],
  [
    'one name in two folders',
    { 'fen/a.md': untitled('Eels', 'Mist') },
    { 'moor/a.md': untitled('Sheep', 'Mist') },
  ],
  [
    'one name and other titles',
    { 'a.md': note('Fen', 'Eels', 'Mist') },
    { 'a.md': note('Moor', 'Sheep', 'Mist') },
  ],
  [
    'no names, being pasted',
    { 'Pasted text.txt': table('Nothing', 'Eels') },
    { 'Pasted text.txt': table('Nothing', 'Sheep') },
  ],
])('files with %s give two tables', async (_, first, second) => {
  const { outcomes } = await campaign();
  await outcomes(first);
  expect(await outcomes(second)).toEqual(['added']);
});

test.each([
  ['renamed', { 'fen.md': note('Fen', 'Eels', 'Mist') }, { 'marsh.md': note('Fen', 'Eels', 'Fog') }],
  ['downloaded again', { 'fen.md': untitled('Eels', 'Mist') }, { 'fen (1).md': untitled('Eels', 'Fog') }],
  [
    'brought with its folder',
    { 'fen.md': untitled('Eels', 'Mist') },
    { 'wilds/fen.md': untitled('Eels', 'Fog') },
  ],
  ['given a title', { 'fen.md': untitled('Eels', 'Mist') }, { 'fen.md': note('Fen', 'Eels', 'Fog') }],
  [
    'pasted again',
    { 'Pasted text.txt': untitled('Eels', 'Mist') },
    { 'Pasted text.txt': untitled('Eels', 'Fog') },
  ],
])('a file that is edited and %s updates its table', async (_, first, second) => {
  const { outcomes, held } = await campaign();
  await outcomes(first);
  await outcomes(second);
  expect(held()).toEqual(['Eels,Fog']);
});

test('namesakes in one file are told apart by their headings, in any order', async () => {
  const { outcomes, held } = await campaign();
  await outcomes({ 'a.md': note('Fen', 'Eels', 'Mist') + note('Moor', 'Sheep', 'Hail') });
  await outcomes({
    'a.md': note('Wood', 'Deer', 'Owls') + note('Moor', 'Grouse', 'Snow') + note('Fen', 'Eels', 'Fog'),
  });
  expect(held()).toEqual(['Eels,Fog', 'Grouse,Snow', 'Deer,Owls']);
});

test('a table with no record of its source is known by its rows', async () => {
  const { outcomes, held, call } = await campaign();
  const typed = (name, ...texts) =>
    call('tables/create', {
      name,
      dice: '1d2',
      rows: texts.map((text, at) => ({ low: at + 1, high: at + 1, text })),
    });
  await typed('Encounters', 'Nothing', 'Eels');
  await typed('Sky', 'Clear · Pace: Full', 'Gale · Pace: None');
  expect(await outcomes({ 'moor.md': note('Moor', 'Nothing', 'Sheep') })).toEqual(['added']);
  expect(await outcomes({ 'fen.md': note('Fen', 'Nothing', 'Eels', 'Mist') })).toEqual(['updated']);
  expect(await outcomes({ 'days.csv': 'd2,Sky,Pace\n1,Clear,Full\n2,Gale,None' })).toEqual(['updated']);
  expect(held()).toEqual([
    'Nothing,Eels,Mist',
    'Sky: Clear · Pace: Full,Sky: Gale · Pace: None',
    'Nothing,Sheep',
  ]);
});

test('the GM can have a namesake replaced', async () => {
  const { outcomes, held, bring } = await campaign();
  await outcomes({ 'fen.md': note('Fen', 'Eels', 'Mist') });
  const moor = { 'moor.md': note('Moor', 'Sheep', 'Hail') };
  const [{ questions }] = (await bring(moor, { dryRun: true })).records;
  await outcomes(moor, { answers: { [questions[0].id]: 'replace' } });
  expect(held()).toEqual(['Sheep,Hail']);
});

test('the GM’s edits outlast the same file, and their name for a table outlasts a changed one', async () => {
  const { outcomes, held, own, call } = await campaign();
  await outcomes({ 'fen.md': note('Fen', 'Eels', 'Mist') });
  const [{ id }] = own('tables');
  await call('tables/edit', { id, changes: { name: 'Wet things' } });
  await call('tables/editRow', { id, rowId: 1, changes: { text: 'Pike' } });
  expect(await outcomes({ 'fen.md': note('Fen', 'Eels', 'Mist') })).toEqual(['unchanged']);
  expect(held()).toEqual(['Pike,Mist']);
  await outcomes({ 'fen.md': note('Fen', 'Eels', 'Fog') });
  expect([own('tables')[0].name, ...held()]).toEqual(['Wet things', 'Eels,Fog']);
});

test('Foundry tables of one name are told apart by their ids', async () => {
  const { outcomes, held } = await campaign();
  const exported = (_id, text) => ({
    'a.json': JSON.stringify({ _id, name: 'Loot', formula: '1d1', results: [{ range: [1, 1], text }] }),
  });
  await outcomes(exported('a'.repeat(16), 'Tin'));
  await outcomes(exported('b'.repeat(16), 'Tin'));
  await outcomes(exported('a'.repeat(16), 'Gold'));
  expect(held()).toEqual(['Gold', 'Tin']);
});
