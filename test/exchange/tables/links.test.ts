import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { piped, readTables } from '#test/support/tables.ts';

const lane = (roller) => `## Lane\n\n${piped('dice: 1d2|Result', '1|Nobody', `2|${roller}`)}\n^lane\n`;
const loads = `## Loads\n\n${piped('dice: 1d2|Result', '1|peat', '2|peat')}\n^load\n`;

async function campaign() {
  const importing = await importingInto('atz');
  const rollTwo = async () => {
    const { id } = importing.own('tables').find(({ name }) => name === 'Lane');
    return (await importing.call('tables/roll', { id, rolled: 2 })).text;
  };
  return { ...importing, rollTwo };
}

test.each([
  ['A sled of `dice: [[fen^load]]`', 'A sled of → peat'],
  ['`dice: [[fen#^load]]\\|nodice`', 'peat'],
  ['`dice: [[#^load]]`', 'peat'],
  ['`dice: [[Places/Fen.md^load|loads]]`', 'peat'],
  ['`dice: [[fen#Loads]]`', 'peat'],
  ['Sleds: `dice: 2d[[fen^load]]`', 'Sleds: (peat; peat)'],
  ['`dice: 1d1+2[[fen^load]]`', 'peat; peat; peat'],
  ['A sled of `dice: [[fen^load]]`, stuck fast', 'A sled of …, stuck fast → peat'],
])('the row %s leads on to the marked table', async (roller, result) => {
  const { bring, rollTwo } = await campaign();
  const { records } = await bring({ 'fen.md': lane(roller) + loads });
  expect(records.flatMap(({ remarks, kept }) => [...remarks, ...kept])).toEqual([]);
  expect(await rollTwo()).toBe(result);
});

test.each([
  ['together', [['lane.md', 'goods.md']]],
  ['before', [['goods.md'], ['lane.md']]],
  ['after', [['lane.md'], ['goods.md']]],
])('a link holds when the other note is imported %s', async (_, imports) => {
  const { bring, rollTwo } = await campaign();
  const notes = { 'lane.md': lane('`dice: [[goods^load]]`'), 'goods.md': loads };
  await bring({ 'decoy.md': loads.replaceAll('peat', 'coal') });
  for (const paths of imports) await bring(Object.fromEntries(paths.map((path) => [path, notes[path]])));
  expect(await rollTwo()).toBe('peat');
  const { records } = await bring(notes);
  expect(records.map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged']);
});

test('a marked list, or one column of a marked table, can be led to', async () => {
  const { bring, rollTwo } = await campaign();
  await bring({
    'lane.md': lane('`dice: [[folk^mood]]` `dice: [[folk^who]]\\|Trade`'),
    'folk.md': `## Moods\n- glum\n- glum\n\n^mood\n\n## People\n${piped('Name|Trade', 'Ann|cooper', 'Bo|cooper')}^who`,
  });
  expect(await rollTwo()).toBe('glum; cooper');
});

test.each([
  ['`dice: 1d6\\|nodice` eels', '{1d6} eels'],
  ['`dice: 2d4|noform|avg` eels', '{2d4} eels'],
  ['`dice-mod: 1d3` eels', '{1d3} eels'],
  ['`dice+: d8 + 1\\|text(some)` eels', '{d8 + 1} eels'],
  ['`dice: 1d[3,5]` eels', '{1d3+2} eels'],
  ['`dice: 4dF` luck', '{4dF} luck'],
  ['[[/r 2d6[cold] # bite]] harm', '{2d6} harm'],
  ['See [[Eel Pie]]', 'See [[Eel Pie]]'],
])('%s is read as %s', async (written, text) => {
  expect(await readTables('a.md', lane(written))).toMatchObject({
    tables: [`Lane 1d2: 1 Nobody; 2 ${text}`],
    remarks: [],
  });
});

test.each([
  ['`dice: 4d6kh3`', 'Row 2: Muster cannot roll `dice: 4d6kh3`, so it stays as text.'],
  ['`dice: #people`', 'Row 2: Muster cannot roll `dice: #people`, so it stays as text.'],
  ['[[2d20kl]]', 'Row 2: Muster cannot roll [[2d20kl]], so it stays as text.'],
  ['`dice: [[goods^load]]`', 'It leads to goods^load, which is not in the campaign.'],
])('%s cannot be rolled, which is said', async (written, remark) => {
  expect((await readTables('a.md', lane(written))).remarks).toEqual([remark]);
});
