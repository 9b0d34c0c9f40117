import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

test('a GM creates a campaign, reopens it, finds it ruined and restores it, then tries a demo', async () => {
  const app = await openApp();
  const { page, call, folder } = app;
  const button = (name, within = page) => within.getByRole('button', { name, exact: true });
  const rail = page.getByRole('navigation', { name: 'Campaign', exact: true });
  const path = join(folder, 'Muster', 'Dust Honour.muster');

  await button('New campaign', page.getByRole('region', { name: 'Heavy Gear' })).click();
  await page.getByLabel('Name').fill('Dust/Honour');
  await page.keyboard.press('Enter');
  await rail.getByText('Dust/Honour').waitFor();
  expect(existsSync(path)).toBe(true);

  await call('players/create', { name: 'Sam' });
  await button('Import and more').click();
  await page.getByRole('menuitem', { name: 'Backups' }).click();
  await button('Back up now').click();
  await page.getByText('Asked for').waitFor();
  await app.restart();
  await page.getByText('Asked for').waitFor();

  await call('app/close');
  await button('Open a campaign…').click();
  await button('Dust Honour.muster').click();
  await rail.waitFor();

  await page.goto('about:blank');
  await app.stopServer();
  writeFileSync(path, readFileSync(path).subarray(0, 10_000));
  await app.startServer();
  await page.goto(app.url);
  await page.getByText('Dust Honour.muster is damaged').waitFor();
  await button('Restore', page.getByRole('row', { name: 'Asked for' })).click();
  await rail.waitFor();
  expect(await call('players/list')).toMatchObject([{ name: 'Sam' }]);

  await call('app/close');
  await button('Try the demo', page.getByRole('region', { name: 'All Things Zombie' })).click();
  await rail.getByText('All Things Zombie', { exact: true }).waitFor();
  expect((await call('history/list')).filter(({ label }) => label.includes('Dust'))).toEqual([]);
});

test('typing outlives a closed page, a stopped server, a deleted file, an import and a newer edit', async () => {
  const app = await openApp({ gameId: 'heavy-gear', route: 'settings' });
  const { call, path } = app;
  const nameIn = (page) => page.getByLabel('Campaign name');
  const stored = async () => (await call('campaign/get')).name;

  const other = await app.page.context().newPage();
  await other.goto(app.page.url());
  await nameIn(other).fill('Typed and closed');
  await other.close({ runBeforeUnload: true });
  await expect.poll(() => nameIn(app.page).inputValue()).toBe('Typed and closed');

  const { page } = app;
  const unsaved = page.getByRole('alert').filter({ hasText: 'Not saved' });
  await app.stopServer();
  await nameIn(page).fill('Typed while away');
  await unsaved.waitFor();
  await app.startServer();
  await expect.poll(stored).toBe('Typed while away');
  await unsaved.waitFor({ state: 'hidden' });
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('net::ERR_')));

  if (process.platform !== 'win32') {
    rmSync(path);
    await nameIn(page).fill('Typed with no file');
    await unsaved.waitFor();
    await page.getByRole('button', { name: 'Put it back' }).click();
    await expect.poll(stored).toBe('Typed with no file');
  }

  const json = { ok: false, kind: 'busy', error: 'An import is under way.' };
  await page.route('**/api', (route) => route.fulfill({ json }));
  await nameIn(page).fill('Typed and left');
  await unsaved.waitFor();
  await app.goTo('notebook');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();
  await page.unroute('**/api');
  await call('import/run', { as: 'notes', files: [{ path: 'Dust.md', data: btoa('Dust.') }] });
  await expect.poll(stored).toBe('Typed and left');
  await app.goTo('settings');

  await page.route('**/api', async (route) => {
    if (route.request().postData().includes('Stale')) await call('campaign/rename', { name: 'Newer' });
    await route.continue();
  });
  await nameIn(page).fill('Stale');
  await unsaved.waitFor();
  expect([await stored(), await nameIn(page).inputValue()]).toEqual(['Newer', 'Stale']);
});

test('typing that is under way when another campaign opens never lands in that one', async () => {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { page, call } = app;
  const other = join(app.folder, 'other.muster');
  const draft = async (name) => (await call('characters/create', { name, kind: 'pc', veteran: true })).id;

  const id = await draft('Ada');
  await call('app/create', { path: other, gameId: 'heavy-gear' });
  expect(await draft('Bo')).toBe(id);
  const before = await call('characters/get', { id });
  await call('app/open', { path: app.path });

  await app.goTo(`characters/${id}`);
  await page.getByRole('textbox', { name: before.sheet.groups[0].name, exact: true }).fill('4D');
  await call('app/open', { path: other });
  await expect.poll(() => page.getByRole('textbox', { name: 'Name', exact: true }).inputValue()).toBe('Bo');
  await app.settle();

  expect((await call('characters/get', { id })).build).toEqual(before.build);
  await page.getByText('Your typing is kept until').waitFor();
});
