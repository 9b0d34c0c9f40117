import { expect, test } from 'vitest';
import { png } from '#test/support/pictures.ts';
import { openApp } from './app.ts';

test('quick clicks on a stepper all count, a double click buys once, and unspent dice are queried', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const button = (name) => page.getByRole('button', { name });
  const { id } = await call('characters/create', { name: 'Jo', templateId: 'commander' });
  await app.goTo(`characters/${id}`);
  await button('Raise Gunnery').evaluate((raise) => [raise.click(), raise.click(), raise.click()]);
  await page.getByText('2D of 7D').waitFor();
  await button('Finish').click();
  await page.getByRole('dialog').getByText('Skills: 2D of 7D').waitFor();
  await button('Finish anyway').click();

  await call('ledger/adjust', { holderId: id, currency: 'points', amount: 20, reason: 'Back pay' });
  const buy = button('Buy Bargain');
  await buy.hover();
  // 3D+1 reaches 15 on 35 of 216 throws; the new skill is 4D+1, which does on 721 of 1,296.
  await page.getByText('16% → 56%').filter({ visible: true }).waitFor();
  await buy.dblclick();
  await app.settle();
  expect(await call('ledger/balances', { holderId: id })).toMatchObject({ points: 17 });

  const undo = await button('Undo the last step').boundingBox();
  expect(undo.y + undo.height).toBeLessThanOrEqual(720);
});

test('the open session warns of two gunships flying tonight, until one pilot is absent', async () => {
  const app = await openApp({ gameId: 'helicopters' });
  const { page, call } = app;
  for (const name of ['Ada', 'Bo']) {
    const { id } = await call('characters/create', {
      name,
      templateId: 'pilot',
      features: [{ id: 'hot-shot' }],
    });
    await call('characters/finish', { id });
    await call('vehicles/create', { modelId: 'gunship', name: `${name}’s`, pilotId: id });
  }
  const { id } = await call('sessions/create', { state: 'open' });
  await app.goTo(`sessions/${id}/log`);
  const aside = page.getByRole('complementary', { name: 'About this session' });
  const warning = aside.getByText(/gunship/i);
  await warning.waitFor();
  await aside.getByRole('checkbox', { name: 'Bo' }).click();
  await warning.waitFor({ state: 'detached' });
});

test('a veteran is not finished over a mistyped rating, and takes a portrait', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const { id } = await call('characters/create', { name: 'Old Hand', veteran: true });
  await app.goTo(`characters/${id}`);
  const [dodge, finish] = [
    page.getByRole('textbox', { name: 'Dodge' }),
    page.getByRole('button', { name: 'Finish' }),
  ];
  await page.getByRole('textbox', { name: 'Dexterity' }).fill('3D+1');
  await dodge.fill('5F');
  await finish.click();
  await page.getByText('Correct or discard it').waitFor();
  await dodge.fill('5d');
  await finish.click();
  await page.getByRole('button', { name: 'Roll Dodge 5D' }).waitFor();

  await app.goTo(`characters/${id}/story`);
  const portrait = page.getByRole('button', { name: 'Portrait' }).first();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), portrait.click()]);
  await chooser.setFiles({ name: 'face.png', mimeType: 'image/png', buffer: Buffer.from(await png(30, 40)) });
  await portrait.locator('img').waitFor();
});
