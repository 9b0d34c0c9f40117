import { expect, test } from 'vitest';
import { PASTED } from '#shared/import.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { importingInto } from '#test/support/importing.ts';
import { row, workbookOf } from '#test/support/workbooks.ts';

const HEADER = 'd% Catch Avg. Weight';
const paged = (between) =>
  `TABLE 2-1: RIVER FISH\n${HEADER}\n01–20 1d6 perch 1\n21–50 2 eels 3\n${between}\n51–90 1 pike 9\n91–100 1 boot 2`;

test.each([
  '88\nCHAPTER 2: THE RIVER',
  'The River Book\n88',
  'Chapter Two',
  '88 THE RIVER BOOK',
  `88\nCHAPTER 2: THE RIVER\n${HEADER}`,
])('the page break %j is in no row, and the caption names the table', async (between) => {
  const { bring, own } = await importingInto('x-corps');
  const { records } = await bring({ 'a.txt': paged(between) });
  expect(own('tables').map(({ name, rows }) => [name, rows.map(({ text }) => text)])).toEqual([
    ['RIVER FISH', ['1d6 perch 1', '2 eels 3', '1 pike 9', '1 boot 2']],
  ]);
  expect(records[0].remarks).toEqual([expect.stringContaining('page’s header')]);
});

test('a row goes on after a page number, and a caption names a table of cells', async () => {
  const { bring, own } = await importingInto('x-corps');
  await bring({
    'a.txt': 'd4 Guests\n1-2 A letter from the\n88\nGrand Duke\n3-4 Nobody',
    'b.md': 'Table 4. Weather\n\n| d4 | Sky |\n|-|-|\n| 1-2 | Rain |\n| 3-4 | Sun |',
  });
  expect(own('tables').map(({ name, rows }) => [name, rows[0].text])).toEqual([
    ['Guests', 'A letter from the Grand Duke'],
    ['Weather', 'Rain'],
  ]);
});

test('a second paste of one name is put in no group', async () => {
  const { bring, own } = await importingInto('x-corps');
  await bring({ [PASTED]: 'd4 Fish\n1-2 Perch\n3-4 Pike' });
  await bring({ [PASTED]: 'd4 Fish\n1-2 Cod\n3-4 Hake' });
  expect(own('tables').map(({ group }) => group)).toEqual(['', '']);
});

test.each([
  [
    'rolls',
    [
      ['d4', 'Find', 'Worth'],
      ['1-2', 'Purse', 750],
      ['3-4', 'Crown', 900],
    ],
    /Purse/,
  ],
  [
    'no rolls',
    [
      ['Find', 'Place', 'Curse'],
      ['Purse', 'Well', 'Itch'],
      ['Crown', 'Crypt', 'Doom'],
    ],
    /Purse/,
  ],
])('a workbook’s hidden row and column are secrets in a table with %s', async (_, cells, open) => {
  const { bring, own } = await importingInto('x-corps');
  const rows = cells.map((each, at) => row(at + 1, each)).join('');
  const sheet = `<worksheet><col min="3" max="3" hidden="1"/>${rows.replace('<row r="3"', '$& hidden="1"')}</worksheet>`;
  await bring({ 'a.xlsx': workbookOf([''], { 'xl/worksheets/sheet1.xml': sheet }) }, { as: 'tables' });
  const texts = own('tables').flatMap(({ rows }) => rows.map(({ text }) => text));
  expect(texts.join()).toMatch(/Crown.*(900|Doom)/);
  expect(texts.map(withoutSecrets).join()).toMatch(open);
  expect(texts.map(withoutSecrets).join()).not.toMatch(/750|900|Crown|Crypt|Itch|Doom/);
});

test('of two columns of prices, it says which is read', async () => {
  const { bring } = await importingInto('open-d6');
  const files = { 'a.csv': 'Name,Price (sp),Price (gp)\nOar,20,2' };
  expect((await bring(files, { dryRun: true })).passedOver).toEqual([
    expect.stringContaining('Price is read from “Price (sp)”, and not from “Price (gp)”'),
  ]);
  const { records } = await bring(files, { answers: { 'a.csv:2': 'text', 'a.csv:3': 'price' } });
  expect(records[0].details).toEqual(['Imported · $2']);
});

test('items of one name are both kept, and each is updated by its own row', async () => {
  const { bring, own } = await importingInto('open-d6');
  await bring({ 'a.csv': 'Name,Price\nOar,2\nOar,5' });
  await bring({ 'a.csv': 'Name,Price\nOar,3\nOar,6' });
  expect(own('items').map(({ name, price }) => `${name}: ${price}`)).toEqual(['Oar: 300', 'Oar: 600']);
});

test('a list with dots before its prices is equipment, and a table of contents is not', async () => {
  const { bring, own } = await importingInto('open-d6');
  await bring({ 'a.txt': 'The Chandlery\nOar, ash ...... 12\n6 candles . . . . 3\nTar (1 lb.) …… $1.50' });
  expect(own('items').map(({ name, price }) => [name, price])).toEqual([
    ['Oar, ash', 1200],
    ['6 candles', 300],
    ['Tar (1 lb.)', 150],
  ]);
  const { records } = await bring({ 'b.txt': 'Contents\nThe River .... 3\nThe Sea .... 9' });
  expect(records).toMatchObject([{ name: 'b', route: expect.stringContaining('notebook') }]);
});

test('a sheet of one character’s values is that character, and never items', async () => {
  const { bring, ratings } = await importingInto('open-d6');
  await bring({
    'Ines.csv': 'Name,Value\nAgility,3D+1\nPhysique,2D\nDodge,4D',
    'b.csv': 'Stat,Value\nName,Otto\nReflexes,2D\nPhysique,4D',
  });
  expect(['Ines', 'Otto'].map(ratings)).toMatchObject([
    { Reflexes: '3D+1', Dodge: '4D' },
    { Physique: '4D' },
  ]);
  await expect(bring({ 'c.csv': 'Name,Value\nStrength,12\nDexterity,9' })).rejects.toThrow(/cannot tell/);
});

test.each(['open-d6', 'x-corps', 'heavy-gear'])(
  'in %s, a weapon with one shot has “1 round”',
  async (gameId) => {
    const { bring } = await importingInto(gameId);
    const { records } = await bring({ 'a.csv': 'Name,Damage,Ammo\nFlare gun,3D,1' });
    expect(records[0].details[0]).toMatch(/\b1 round\b/);
  },
);
