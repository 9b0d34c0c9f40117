import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a GM pastes stat blocks, fixes the preview, undoes the import, and drops a price list twice', async () => {
  const { page, call } = await openApp({ gameId: 'heavy-gear', route: 'import' });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page
    .getByLabel('Text to import')
    .fill('Wisp: Agility 2D, slip 3D, Strength 1D. Hums.\n\nClod: Agility 1D, Strength 5D.');
  await button('Preview').click();
  await page.getByText('Dexterity 2D: Slip 3D').waitFor();
  await page.getByLabel('Skills are').selectOption('increments');
  await page.getByLabel(/^Slip/).selectOption('dodge');
  await page.getByText('Dexterity 2D: Dodge 5D').waitFor();
  await page.getByRole('checkbox', { name: /Clod/ }).uncheck();
  await button('Import 1 record').click();
  await page.waitForURL(/characters\/\d+/);
  await page
    .getByRole('button', { name: /Dodge.*5D/ })
    .first()
    .waitFor();
  await button('Undo').first().click();
  await page.getByText('Undone: Import Wisp').waitFor();

  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'chandler.csv', { type: 'text/csv' }));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  await drop('Item,Price\nBoat hook,12');
  await button('Import 1 record').click();
  await page.waitForURL(/equipment/);
  await drop('Item,Price\nBoat hook,15');
  await page.getByText('1 to update').waitFor();
  await button('Import 1 record').click();
  await page.waitForURL(/equipment/);
  expect(JSON.stringify(await call('catalog/list', {})).match(/Boat hook/g)).toHaveLength(1);
});

test('a pasted table leaves another of its name alone, unless the GM has it replaced', async () => {
  const { page, call } = await openApp({ gameId: 'open-d6', route: 'import' });
  await call('tables/create', { name: 'Omens', rows: [{ low: 1, high: 6, text: 'A crow' }] });
  await page.getByLabel('Text to import').fill('4dF Omens\n-4--1 An owl\n0 A bat\n1-5 A hare');
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByText('Row 1–5: outside what 4dF gives without a modifier.').waitFor();
  expect(await page.getByLabel('Same name').inputValue()).toBe('add');
  await page.getByLabel('Same name').selectOption('replace');
  await page.getByText('1 to update').waitFor();
  await page.getByRole('button', { name: 'Import 1 record' }).click();
  await page.waitForURL(/tables\//);
  expect((await call('tables/list')).filter(({ name }) => name === 'Omens')).toMatchObject([{ dice: '4dF' }]);
});

test('pasted prose is previewed with its opening words, under a captioned row of kinds', async () => {
  const { page } = await openApp({ gameId: 'heavy-gear', route: 'import' });
  await page.getByLabel('Text to import').fill('The ferry runs at dusk.\n\nNobody rides it twice.');
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByRole('button', { name: 'Import 1 record' }).waitFor();
  expect(await page.getByRole('main').innerText()).toMatch(/Import as[^]*Nobody rides it twice/);
});

test('a pasted note is kept beside one that the GM wrote, unless they have it replaced', async () => {
  const { page, call } = await openApp({ gameId: 'open-d6', route: 'import' });
  const { id } = await call('notes/create', { kind: 'lore', name: 'Weir', body: 'Eels run in autumn.' });
  await page.getByLabel('Text to import').fill('# Weir\n\nWashed away.');
  await page.getByRole('button', { name: 'Preview', exact: true }).click();
  await page.getByText('so both are kept').waitFor();
  await page.getByLabel('Same name').selectOption('replace');
  await page.getByText('1 to update').waitFor();
  await page.getByRole('button', { name: 'Import 1 record' }).click();
  await page.waitForURL(/notebook/);
  expect((await call('notes/get', { id })).body).toBe('Washed away.');
});
