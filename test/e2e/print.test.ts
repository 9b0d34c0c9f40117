import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectInk, fillIn, openPdf } from '#test/support/pdf.ts';
import { openApp } from './app.ts';

async function savePdf(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save PDF' }).click(),
  ]);
  return readFileSync(await download.path());
}

test('a GM previews, prints only what changed, and takes a filled-in sheet back', async () => {
  const { page, call, goTo, restart } = await openApp({ gameId: 'heavy-gear', demo: true, route: 'print' });
  const [jayde, second] = await call('print/subjects', { kind: 'sheets' });
  await page.locator('[aria-label="Page 1"][aria-busy=false]').waitFor();
  const darkPixels = await page.locator('[aria-label="Page 1"] canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((level) => level < 100).length;
  });
  expect(darkPixels).toBeGreaterThan(10_000);

  await page.getByRole('button', { name: 'Letter' }).click();
  const all = await savePdf(page);
  expect((await expectInk(all, 1))[0]).toContain(jayde.name);
  expect((await (await openPdf(all)).getPage(1)).view).toEqual([0, 0, 612, 792]);
  await page.getByText('printed', { exact: true }).first().waitFor();

  await call('characters/edit', { id: second.id, changes: { name: 'Somchai ก' } });
  await page.getByRole('alert').filter({ hasText: 'U+0E01' }).waitFor();
  await page.getByRole('button', { name: 'Changed' }).click();
  await page.getByRole('button', { name: 'Print 1 page', exact: true }).waitFor();

  await restart();
  await goTo(`print/fillable?ids=${jayde.id}`);
  await page.getByRole('button', { name: 'Letter', pressed: true }).waitFor();
  const filled = await fillIn(await savePdf(page), { 'gained:money': '25', 'Dodge 4D+1 → 4D+2': true });
  const dataTransfer = await page.evaluateHandle((data) => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], 'back.pdf', {
        type: 'application/pdf',
      }),
    );
    return transfer;
  }, Buffer.from(filled).toString('base64'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByRole('dialog').getByText('4 CP').waitFor();
  await page.getByRole('button', { name: 'Accept 2 changes' }).click();
  await expect
    .poll(async () => (await call('history/list'))[0].label)
    .toBe(`Accept 2 changes for ${jayde.name}`);

  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('You have accepted changes from this sheet before.').waitFor();
  expect(await page.getByRole('button', { name: 'Accept 0 changes' }).isDisabled()).toBe(true);
});

test('a slow preview shows its progress, can be cancelled and restarted, and stops when it is left', async () => {
  const { page, goTo } = await openApp({ gameId: 'heavy-gear', demo: true });
  // Stands in for a PDF that lasts until it is cancelled, however fast the machine is.
  const held = new Map();
  await page.route('**/api', async (route) => {
    const { name, job, input } = route.request().postDataJSON();
    if (name === 'print/pdf') return void held.set(job, route);
    if (!held.has(input?.job)) return route.fallback();
    if (name === 'jobs/cancel') {
      await held.get(input.job).fulfill({ json: { ok: false, kind: 'cancelled', error: 'Cancelled.' } });
      held.delete(input.job);
    }
    const result = name === 'jobs/progress' ? { doing: 'Laying out the pages', share: 0.25 } : null;
    await route.fulfill({ json: { ok: true, result } });
  });
  const bar = page.getByRole('progressbar', { name: 'Laying out the pages' });
  await page.evaluate(() => (location.hash = '#/print'));
  expect(await bar.getAttribute('value')).toBe('0.25');
  await page
    .getByRole('region', { name: 'Work under way' })
    .getByRole('button', { name: 'Cancel' })
    .press('Enter');
  await page.getByRole('button', { name: 'Lay out the pages' }).click();
  await bar.waitFor();
  await goTo('notebook');
  await bar.waitFor({ state: 'hidden' });
  expect(held.size).toBe(0);
});
