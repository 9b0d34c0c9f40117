import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pdfText } from '#test/support/pdf.ts';
import { openApp } from './app.ts';

test('a GM saves a session’s pack in one click, and records who was given a handout', async () => {
  const { page, call, goTo } = await openApp({ gameId: 'x-corps', demo: true });
  const session = (await call('print/subjects', { kind: 'gm-pack' })).find(({ usual }) => usual);
  await goTo(`sessions/${session.id}`);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.getByRole('button', { name: 'Session pack' }).click();
  await expect.poll(() => downloads.length, { timeout: 15_000 }).toBe(2);
  const [gm, players] = await Promise.all(
    downloads.map(async (each) => (await pdfText(readFileSync(await each.path()))).join()),
  );
  expect(gm).toContain('GM only');
  expect(players).toContain('Mara Ionescu');
  expect(players).not.toContain('GM only');

  await page.getByLabel('Double-sided').uncheck();
  await expect
    .poll(async () => (await call('print/kinds')).kinds.find(({ id }) => id === 'players-pack').values.duplex)
    .toBe(false);

  const { id } = await call('notes/create', { name: 'Pass', kind: 'handout' });
  await goTo(`notebook/${id}`);
  const given = page.getByRole('group', { name: 'Given to' });
  await given.getByLabel('Mara Ionescu').click();
  await given.getByText('session 3').waitFor();
  await page.getByRole('link', { name: 'Print', exact: true }).last().click();
  await page.getByRole('button', { name: 'Record as given' }).click();
  await expect
    .poll(async () => (await call('handouts/given', { id })).map(({ session }) => session))
    .toEqual([3, 3, 3, 3]);
});
