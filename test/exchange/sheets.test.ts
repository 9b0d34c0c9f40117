import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { importingInto } from '#test/support/importing.ts';
import { row, workbookOf } from '#test/support/workbooks.ts';

function workbook(rows) {
  return workbookOf([rows.map((cells, at) => row(at + 1, cells)).join('')]);
}

test.each([
  ['a.csv', '\ufeffItem, Price\r\n"Net, fine", "1,500"\r\nOar, 2.50'],
  ['a.csv', 'Chandler’s list\n\nName;Cost ($)\nNet, fine;1.500,00\n;\nOar;2,5\nTotal;1.502,50'],
  ['a.txt', 'Price\tItem\n$1500\tNet, fine*\n2.5\tOar'],
  [
    'a.xlsx',
    workbook([
      ['Item', 'Price'],
      ['Net, fine', 1500],
      ['Oar', 2.5000000000000004],
    ]),
  ],
])('prices in %s (%#)', async (path, text) => {
  const { bring, own } = await importingInto('heavy-gear');
  await bring({ [path]: text });
  expect(own('items').map(({ name, price }) => [name, price])).toEqual([
    ['Net, fine', 150_000],
    ['Oar', 250],
  ]);
});

test.each([
  [
    ',,Range\n,Damage,Short,Med.,Long,Price\n\n**Slings**\nSling\n- Staff [#a]_, 3D+1*, 5, 20, 40, 25-50\n* Two hands.',
    'Sling, Staff',
  ],
  [
    'Type,Damage,Short Range,Medium Range,Long Range,Price\nSlings,Staff sling,3D+1,5,20,40,25-50',
    'Staff sling',
  ],
])('awkward headers, sections and prices that are text (%#)', async (text, name) => {
  const { bring, own } = await importingInto('heavy-gear');
  await bring({ 'a.csv': text });
  expect(own('items')).toMatchObject([
    { name, category: 'Slings', price: null, stats: { weapon: { damage: '3D+1', range: 20 } } },
  ]);
  expect(own('items')[0].summary).toContain('Price: 25-50');
});

test('a column can be matched again, and a bad row left out', async () => {
  const { bring, own } = await importingInto('atz');
  const files = { 'a.csv': 'Item,Tariff\nOar,3\nNet,1,500' };
  await expect(bring(files)).rejects.toThrow(/cannot tell what a.csv holds.*--as/);
  await expect(bring(files, { as: 'equipment' })).rejects.toThrow(
    /a.csv, line 3: It has 3 cells under 2 headings/,
  );
  const { records, questions } = await bring(files, { as: 'equipment', dryRun: true });
  await bring(files, { as: 'equipment', answers: { [questions[1].id]: 'price' }, skip: [records[1].key] });
  expect(own('items')).toMatchObject([{ name: 'Oar', price: 300 }]);
});

const ROSTER =
  'Character,Player,Dex,Dodge,Whittling,CP,Age,Vice\nNia Holt,Sam,3D,4D+1,5D,7,31,Cards\nOssian,Lee,2D+2,,,0,,';

test('a roster gives veterans exactly what they have on paper', async () => {
  const { bring, person, ratings, workspace } = await importingInto('heavy-gear');
  await bring({ 'party.csv': ROSTER });
  expect(person('Nia Holt')).toMatchObject({ kind: 'pc', bio: { age: '31' }, notes: 'Vice: Cards' });
  expect(ratings('Nia Holt')).toMatchObject({ Dexterity: '3D', Dodge: '4D+1', Whittling: '5D' });
  expect(contentsOf(workspace).ledger).toMatchObject([{ kind: 'opening', amount: 7 }]);
  await expect(bring({ 'party.csv': ROSTER.replace('4D+1', 'four') })).rejects.toThrow(
    /line 2: Under Dodge, "four" is not/,
  );
});

test.each([
  'Session,Character,Amount,Reason\n1,Nia,4,Rescue\n1,Lee,3,Rescue',
  'Date,Nia,Ossian\n16/01/2027,4,3',
  'Name,Session 1,Session 2,Total\nNia Holt,4,,4\nOssian,3,,3',
  'Date,Who,CP\n16 Jan 2027,Nia,4\n"January 16, 2027",Ossian,3',
])('past awards go into their session, once (%#)', async (text) => {
  const { bring, call, person, workspace } = await importingInto('heavy-gear');
  await bring({ 'party.csv': ROSTER });
  const session = await call('sessions/create', { state: 'played', date: '2027-01-16' });
  await bring({ 'log.csv': text });
  await bring({ 'log.csv': text });
  expect(contentsOf(workspace).ledger.filter(({ kind }) => kind !== 'opening')).toMatchObject([
    { holderId: person('Nia Holt').id, currency: 'points', amount: 4, sessionId: session.id },
    { holderId: person('Ossian').id, currency: 'points', amount: 3, sessionId: session.id },
  ]);
});

test('muster import asks about an ambiguous date, and says when it updates', async () => {
  const { bring, path } = await importingInto('heavy-gear');
  await bring({ 'party.csv': ROSTER });
  const log = join(scratchFolder(), 'log.csv');
  writeFileSync(log, 'Date,Character,Points\n01/02/2027,Ossian,3');
  expect(await muster('import', path, log)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2.*dates=day-first/),
  });
  await bring({ 'log.csv': 'Date,Character,Points\n2027-02-01,Ossian,2' });
  expect((await muster('import', path, log, '--answer', 'dates=day-first')).stdout).toBe(
    'Updated award 3 CP to Ossian (log.csv)\n',
  );
});

test('section rows are still headings beside a column that is filled all the way down', async () => {
  const { bring, own } = await importingInto('heavy-gear');
  await bring({ 'a.csv': 'Item,Price,Source\nBOATING,,p1\nOar,2,p1\nArmour,,p2\nRelic,,p2\nVest,9,p2' });
  expect(own('items').map(({ name, category }) => `${category}: ${name}`)).toEqual([
    'BOATING: Oar',
    'Armour: Relic',
    'Armour: Vest',
  ]);
});
