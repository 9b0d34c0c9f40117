import { expect, test } from 'vitest';
import { games } from '#main/rules/games/index.ts';
import { everythingIn, expectInk, pdfText } from '#test/support/pdf.ts';
import { png } from '#test/support/pictures.ts';
import { demoToPrint, veteranToPrint } from '../demo.ts';

test.each(games.map(({ id }) => id))(
  'each of the %s demo’s party fits one page, even of Letter',
  async (gameId) => {
    const { call, party } = await demoToPrint(gameId);
    expect((await call('print/pdf', { kind: 'sheets', paper: 'letter' })).pages).toBe(party.length);
  },
);

test('a sheet gives prices, weapon ranges, and only the advances that can be afforded', async () => {
  const { call, id, print } = await veteranToPrint();
  await call('equipment/add', { holderId: id, itemId: 'paxton-p9' });
  await call('ledger/adjust', { holderId: id, currency: 'points', amount: -3, reason: 'Spent' });
  const [page] = await pdfText(await print('sheets'));
  expect(page).toContain('Gunnery 5D 5 CP');
  expect(page).toContain('5 m 10 m 20 m 40 m');
  expect(page).toContain('Small Arms 3D → 4D');
  expect(page).not.toContain('Gunnery 5D →');
});

test.each([
  ['de-DE', '$1.250,50'],
  ['en-US', '$1,250.50'],
])('money is written as in %s', async (locale, written) => {
  const { call, id, print } = await veteranToPrint();
  await call('ledger/adjust', { holderId: id, currency: 'money', amount: 115_050, reason: 'Pay' });
  expect((await pdfText(await print('sheets', { locale })))[0]).toContain(written);
});

test('80 items, a portrait and a three-page story continue on further pages, with nothing lost', async () => {
  const { call, id, print } = await veteranToPrint('Łukasz Żółć');
  const things = Array.from({ length: 80 }, (_, index) => `Thing ${index}.`);
  for (const name of things)
    await call('equipment/add', { holderId: id, itemId: (await call('catalog/add', { name })).id });
  const sentences = Array.from(
    { length: 400 },
    (_, index) => `On day ${index} nothing at all happened to anyone.`,
  );
  const { hash } = await call('pictures/add', { data: png(30, 40).toString('base64') });
  await call('characters/edit', { id, changes: { story: sentences.join(' '), portrait: hash } });
  const bytes = await print('sheets');
  const pages = await expectInk(bytes, 1);
  const text = pages.map((page) => page.replace(/ Łukasz Żółć · test .*$/, '')).join(' ');
  expect([...things, ...sentences].filter((part) => !text.includes(part))).toEqual([]);
  expect(pages.at(-1)).toContain('On day 399');
  expect(await everythingIn(bytes)).toContain('/Subtype /Image');
});

test('only the sheets that changed since they were printed are printed again', async () => {
  const { call, print, party } = await demoToPrint('heavy-gear');
  const history = await call('history/list');
  await call('print/markPrinted', { kind: 'sheets' });
  expect(await call('history/list')).toEqual(history);
  await call('characters/edit', { id: party[0].id, changes: { notes: 'Not on the sheet' } });
  await expect(print('sheets', { onlyChanged: true })).rejects.toThrow('None of these has changed');

  await call('ledger/adjust', { holderId: party[1].id, currency: 'points', amount: 1, reason: 'Bonus' });
  expect(await pdfText(await print('sheets', { onlyChanged: true }))).toEqual([
    expect.stringContaining(party[1].name),
  ]);
  await call('history/undo');
  await expect(print('sheets', { onlyChanged: true })).rejects.toThrow('None of these has changed');
});

test('an aircraft’s sheet names no crew that players do not know of', async () => {
  const { call, print } = await demoToPrint('helicopters');
  const crew = (await call('print/subjects', { kind: 'sheets' })).find(({ name }) =>
    name.includes('Lindgren'),
  );
  expect((await pdfText(await print('vehicles'))).join()).toContain(crew.name);
  await call('characters/edit', { id: crew.id, changes: { shared: false } });
  expect(await everythingIn(await print('vehicles'))).not.toContain('Lindgren');
});

test('a worksheet gives the budget, and nothing that only aliens can have', async () => {
  const { print } = await demoToPrint('x-corps');
  const [page] = await pdfText(await print('worksheets', { names: ['Survivor'] }));
  expect(page).toMatch(/18D attributes.*7D skills.*Marksman/);
  expect(page).not.toContain('Neural Net');
});

test('the price list never shows an item with no price as free', async () => {
  const { call, print } = await veteranToPrint();
  await call('catalog/add', { name: 'Moon rock', category: 'Oddments' });
  await call('catalog/add', { name: 'Sun hat', category: 'Oddments', price: 1250 });
  expect((await pdfText(await print('prices', { names: ['Oddments'] })))[0]).toContain(
    'Moon rock ask Sun hat $12.50',
  );
  expect((await pdfText(await print('prices', { options: { unpriced: false } }))).join()).not.toContain(
    'Moon rock',
  );
});
