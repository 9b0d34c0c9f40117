import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { row, workbookOf } from '#test/support/workbooks.ts';

async function pricesIn(path, text, options) {
  const { bring, own } = await importingInto('x-corps');
  await bring({ [path]: text }, options);
  return Object.fromEntries(own('items').map(({ name, price }) => [name, price / 100]));
}

test.each([
  ['a heading that is also a field’s', 'Ammunition,Price\nBuckshot,4\nSlugs,9'],
  ['a heading that Muster does not know, last', 'Price,Qty,Thing\n4,1,Buckshot\n9,2,Slugs'],
  ['a heading after a column of codes', 'Code,Load,Price\nAB-1,Buckshot,4\nAB-2,Slugs,9'],
  ['a heading after a column that repeats', 'Gauge,Load,Price\nTwelve,Buckshot,4\nTwelve,Slugs,9'],
  ['two headings, side by side', 'Name,Price,,Name,Price\nBuckshot,4,,Slugs,9'],
  ['two headings, one list above the other', 'Name,Price\nBuckshot,4\nCost,Item\n9,Slugs'],
  ['a heading, with a row commented out', 'Name,Price\nBuckshot,4\n// Salt,1\nSlugs,9'],
])('items are named from under %s', async (_, text) => {
  expect(await pricesIn('a.csv', text)).toEqual({ Buckshot: 4, Slugs: 9 });
});

test('a list headed Armour reads as one headed Name', async () => {
  const rows = ',Protection,Price\nJerkin,+2,15\nCuirass,+2D,220';
  const { bring } = await importingInto('x-corps');
  const read = (heading) => bring({ 'a.csv': heading + rows }, { dryRun: true });
  expect((await read('Armour')).records).toEqual((await read('Name')).records);
});

test.each([
  ['a.tsv', '\t'],
  ['a.csv', ','],
])('in %s a cell may begin with a quoted word', async (path, mark) => {
  const text = 'Name|Price\n"Bess" musket|45\nPipe 12"|6\n"Rope, long"|3'.replaceAll('|', mark);
  expect(await pricesIn(path, text)).toEqual({ '"Bess" musket': 45, 'Pipe 12"': 6, 'Rope, long': 3 });
});

test('a quote left open does not take in the rows down to an inch mark', async () => {
  await expect(pricesIn('a.tsv', 'Name\tPrice\n"Bess musket\t45\nLamp\t2\nPipe 12"\t6')).rejects.toThrow(
    'line 2: a cell opens with a quote',
  );
});

test.each([
  ['numbered vehicles', 'No.,Vehicle,Speed,Crew,Hull\n1,Dray,20,1,2D\n2,Punt,5,2,1D\n3,Gig,30,1,1D'],
  ['vehicles with a price', 'Vehicle,Crew,Passengers,Damage,Cost\nDray,1,4,2D,90\nPunt,1,2,1D,30'],
  ['spells', 'Spell,Difficulty,Range\nGlimmer,11,10 m\nMend,8,Touch'],
])('a sheet of %s is not taken for anything else', async (_, text) => {
  await expect(pricesIn('a.csv', text)).rejects.toThrow('cannot tell what a.csv holds');
});

test.each([
  ['with damage and armour', 'Name,Damage,Armour,Dexterity,Strength\nWolf,4D,+1,4D,2D\nBoar,3D,+2,2D,5D'],
  ['with one to a column', 'Name,Wolf,Boar\nDexterity,4D,2D\nStrength,2D,5D'],
  ['under a price list', 'Name,Price\nSnare,4\n\nName,Dexterity,Strength\nWolf,4D,2D\nBoar,2D,5D'],
])('a sheet of creatures %s gives characters', async (_, text) => {
  const { bring, ratings } = await importingInto('x-corps');
  await bring({ 'a.csv': text });
  expect([ratings('Wolf').Dexterity, ratings('Boar').Strength]).toEqual(['4D', '5D']);
});

test('a page of prose that ends in a stat block is a note', async () => {
  const { bring } = await importingInto('x-corps');
  const text = `# The mill\n\n${'The wheel has not turned for years. '.repeat(12)}\n\nMiller: Dexterity 2D, Strength 3D.`;
  expect((await bring({ 'a.md': text })).records).toMatchObject([{ noun: 'Lore', name: 'The mill' }]);
});

test.each([
  ['', 'a.csv is empty.'],
  ['Name,Price', 'a.csv has no items under a column of names'],
  ['Category,Price\nTools,4\nTools,9\nGuns,30', 'a.csv has no items under a column of names'],
])('the sheet %j is refused with the reason', async (text, reason) => {
  await expect(pricesIn('a.csv', text)).rejects.toThrow(reason);
});

test('a session’s plan with one stat block in its course is a note', async () => {
  const { bring } = await importingInto('x-corps');
  const text = `# Friday\n\nThey reach the mill.\n\nMiller: Dexterity 2D, Strength 3D.\n\n${'Then it rains all night. '.repeat(15)}`;
  expect((await bring({ 'a.md': text })).records).toMatchObject([{ noun: 'Lore', name: 'Friday' }]);
});

test('a workbook’s sheet of numbered instructions is passed over, and said to be', async () => {
  const { bring } = await importingInto('x-corps');
  const sheet = (rows) => rows.map((cells, at) => row(at + 1, cells)).join('');
  const steps = [['Before you start'], [1, 'Make a copy'], [2, 'Keep the headings'], [3, 'Save often']];
  const { records, passedOver } = await bring({
    'a.xlsx': workbookOf([
      sheet(steps),
      sheet([
        ['Name', 'Price'],
        ['Awl', 3],
      ]),
    ]),
  });
  expect(records).toMatchObject([{ noun: 'Item', name: 'Awl' }]);
  expect(passedOver).toEqual(['Nothing is imported from a.xlsx (Kit 1).']);
});
