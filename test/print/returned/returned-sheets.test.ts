import { PDFDocument, PDFName } from 'pdf-lib';
import { expect, test } from 'vitest';
import { characters } from '#main/campaign/characters/characters.ts';
import { conditionsOf } from '#main/campaign/characters/conditions.ts';
import { usesOf } from '#main/campaign/characters/feature-uses.ts';
import { possessionsOf } from '#main/campaign/equipment/possessions.ts';
import { balancesOf } from '#main/campaign/ledger/ledger.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { everythingIn, fillIn, openPdf, rasterise } from '#test/support/pdf.ts';
import { veteranToPrint } from '../demo.ts';

const GUNNERY = 'Gunnery 5D → 5D+1';

async function returned({ call }, bytes, filledIn) {
  const saved = await fillIn(bytes, filledIn);
  return call('returnedSheets/read', { data: Buffer.from(saved).toString('base64') });
}

test.each([
  ['no form', (pdf) => pdf.catalog.delete(PDFName.of('AcroForm'))],
  [
    'a form that lists no field',
    (pdf) => pdf.catalog.getAcroForm().dict.set(PDFName.of('Fields'), pdf.context.obj([])),
  ],
  ['no field on its pages', (pdf) => pdf.getPages().forEach(({ node }) => node.delete(PDFName.of('Annots')))],
])('a sheet that a viewer saved with %s still gives every answer', async (_, spoil) => {
  const { call, print } = await veteranToPrint();
  const read = (bytes) => call('returnedSheets/read', { data: Buffer.from(bytes).toString('base64') });
  const saved = await fillIn(await print('fillable'), { [GUNNERY]: true, note: 'Owes Łukasz' });
  const whole = await read(saved);
  const pdf = await PDFDocument.load(saved);
  spoil(pdf);
  const sheet = await read(await pdf.save({ updateFieldAppearances: false }));
  expect(sheet).toEqual(whole);
  expect(Object.values(sheet.answers)).toEqual(expect.arrayContaining([true, 'Owes Łukasz']));
});

test('a sheet filled in with pdf.js comes back priced by the rules, and is accepted as one undo step', async () => {
  const campaign = await veteranToPrint();
  const { call, id, print, workspace } = campaign;
  await call('equipment/add', { holderId: id, itemId: 'paxton-p9' });
  await call('equipment/add', { holderId: id, itemId: 'flashlight', quantity: 3 });
  const [pistol, lights] = possessionsOf(workspace.file, id);
  const sheet = await returned(campaign, await print('fillable', { locale: 'de-DE' }), {
    [GUNNERY]: true,
    Injured: true,
    'gained:money': '1.250,50',
    'why:money': 'Cards',
    [`rounds:${pistol.id}`]: '4',
    [`used:${lights.id}`]: '2',
    'buy:0': 'binoculars',
    'count:0': '3',
    note: 'Łukasz owes Голубев 天盾',
  });
  const before = contentsOf(workspace);

  const [{ standing, changes }] = await call('returnedSheets/review', sheet);
  expect(standing).toBe('fresh');
  expect(changes.filter(({ ticked }) => ticked)).toHaveLength(7);
  // The price of a pip is the skill's number of dice; binoculars are $50.
  expect(changes.flatMap(({ price }) => price ?? [])).toEqual([
    { currency: 'money', amount: 15_000 },
    { currency: 'points', amount: 5 },
  ]);
  expect(contentsOf(workspace)).toEqual(before);

  await call('returnedSheets/accept', sheet);
  expect(balancesOf(workspace.file, id)).toMatchObject({ points: 2, money: 10_000 + 125_050 - 15_000 });
  expect(conditionsOf(workspace.file, id).wounds).toBe('injured');
  expect(possessionsOf(workspace.file, id)).toMatchObject([
    { roundsSpent: 11 },
    { quantity: 1 },
    { itemId: 'binoculars', quantity: 3 },
  ]);
  expect(characters.get(workspace.file, id).notes).toContain('Łukasz owes Голубев 天盾');

  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
  expect((await call('returnedSheets/review', sheet))[0].standing).toBe('fresh');
});

test.each(['Ż', 'Ж'])('%s, which the sheet never had, has ink when a player types it', async (letter) => {
  const blank = await (await veteranToPrint()).print('fillable');
  async function inkInField(bytes) {
    const pdf = await openPdf(bytes);
    const page = await pdf.getPage(pdf.numPages);
    const { rect } = (await page.getAnnotations()).find(({ fieldName }) => fieldName.endsWith(':note'));
    return (await rasterise(page))(rect);
  }
  expect(await inkInField(await fillIn(blank, { note: letter }))).toBeGreaterThan(
    (await inkInField(blank)) + 20,
  );
});

test('a name in Polish, Russian and Chinese comes back from a field as it was typed', async () => {
  const campaign = await veteranToPrint();
  const note = 'Łukasz Żółć, Голубев, 天盾';
  expect(JSON.stringify(await returned(campaign, await campaign.print('fillable'), { note }))).toContain(
    note,
  );
});

test('the fields’ font knows both of two letters that share a glyph', async () => {
  expect(await everythingIn(await (await veteranToPrint()).print('fillable'))).toMatch(
    /<00b5><00b5>[^]*<03bc><03bc>/,
  );
});

test('a repeated sheet changes nothing, even when it is ticked again, short of an override', async () => {
  const campaign = await veteranToPrint();
  const { call, id, workspace } = campaign;
  const sheet = await returned(campaign, await campaign.print('fillable'), { 'spent:money': '30' });
  await call('returnedSheets/accept', sheet);
  const [{ standing, changes }] = await call('returnedSheets/review', sheet);
  expect([standing, changes[0].ticked]).toEqual(['repeated', false]);
  await expect(call('returnedSheets/accept', sheet)).rejects.toThrow(
    'accepted changes from this sheet before',
  );
  await expect(call('returnedSheets/accept', { ...sheet, keys: [changes[0].key] })).rejects.toMatchObject({
    kind: 'rule',
  });
  expect(balancesOf(workspace.file, id).money).toBe(7000);
});

test('a stale sheet changes nothing unasked, and is priced as the character stands now', async () => {
  const campaign = await veteranToPrint();
  const { call, id, workspace } = campaign;
  const sheet = await returned(campaign, await campaign.print('fillable'), {
    [GUNNERY]: true,
    'spent:money': '30',
  });
  await call('advances/buy', { characterId: id, target: { kind: 'rating', id: 'gunnery' } });
  await call('ledger/adjust', { holderId: id, currency: 'money', amount: 5000, reason: 'Pay' });
  const [{ standing, caution, changes }] = await call('returnedSheets/review', sheet);
  expect([standing, caution]).toEqual(['stale', expect.stringContaining('ratings and balances changed')]);
  expect(changes[1]).toMatchObject({ label: expect.stringContaining('5D+1 → 5D+2'), ticked: false });
  await expect(call('returnedSheets/accept', sheet)).rejects.toThrow('Nothing was changed');
  await call('returnedSheets/accept', { ...sheet, keys: [changes[0].key] });
  expect(balancesOf(workspace.file, id)).toMatchObject({ points: 2, money: 12_000 });
});

test('a sheet from another campaign changes nothing, though the character has the same name and id', async () => {
  const [theirs, ours] = [await veteranToPrint(), await veteranToPrint()];
  const sheet = await returned(ours, await theirs.print('fillable'), { 'gained:money': '500' });
  expect(await ours.call('returnedSheets/review', sheet)).toMatchObject([
    { standing: 'foreign', changes: [] },
  ]);
  const keys = Object.keys(sheet.answers);
  await expect(ours.call('returnedSheets/accept', { ...sheet, keys })).rejects.toThrow('another campaign');
});

test('what the rules refuse, or makes no sense, is shown with the reason and left unticked', async () => {
  const campaign = await veteranToPrint();
  const filledIn = {
    'gained:money': 'lots',
    'buy:0': 'Death Star',
    'buy:1': 'Tent',
    'count:1': '-1',
    [GUNNERY]: true,
    'Dodge 3D → 4D': true,
  };
  const sheet = await returned(campaign, await campaign.print('fillable'), filledIn);
  const [{ changes }] = await campaign.call('returnedSheets/review', sheet);
  expect(changes.map(({ ticked, possible, problem }) => [ticked, possible, problem])).toEqual([
    [false, false, expect.stringContaining('"lots" is not an amount')],
    [false, false, 'The catalog has nothing of that name.'],
    [false, false, expect.stringContaining('not a whole number')],
    [true, true, null],
    [false, true, 'That costs 3 CP, and Jayde has 2 CP.'],
  ]);
});

test('in HELICOPTERS!, fate, a trait’s use and a healed wound come back', async () => {
  const campaign = await newCampaign('helicopters');
  const { call, workspace } = campaign;
  const { id } = await call('characters/create', {
    name: 'Inés',
    templateId: 'pilot',
    veteran: true,
    features: [{ id: 'never-say-die' }],
  });
  await call('characters/finish', { id, opening: { fate: 2 } });
  await call('characters/setCondition', { id, track: 'wounds', level: 'wounded' });
  const { bytes } = await call('print/pdf', { kind: 'fillable' });
  await call(
    'returnedSheets/accept',
    await returned(campaign, bytes, { 'spent:fate': '1', 'Never Say Die': true, Wounded: false }),
  );
  const { file } = workspace;
  expect([balancesOf(file, id).fate, usesOf(file, id), conditionsOf(file, id).wounds]).toEqual([
    1,
    { 'never-say-die': 1 },
    'unhurt',
  ]);
});

test('a file that is not a fillable sheet is refused', async () => {
  const { call, print } = await veteranToPrint();
  const read = (bytes) => call('returnedSheets/read', { data: Buffer.from(bytes).toString('base64') });
  await expect(read('hello')).rejects.toThrow('cannot be read as a PDF');
  await expect(call('returnedSheets/review', await read(await print('sheets')))).rejects.toThrow(
    'not one of Muster’s fillable sheets',
  );
  await expect(call('returnedSheets/review', { answers: { '1:muster': '{' } })).rejects.toThrow('damaged');
});
