import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';

const box = (page, name) => page.getByLabel(name, { exact: true });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const alertOn = (page) => page.getByRole('main').getByRole('alert').filter({ hasText: 'Not saved' });
const rail = (page) => page.getByRole('navigation', { name: 'Campaign', exact: true });
const eventually = (read) => expect.poll(read, { timeout: 10_000 });

/** A Grunt, an open session, and a table of one row. */
async function openTable() {
  const app = await openApp({ gameId: 'heavy-gear' });
  const { call } = app;
  const ash = await call('characters/createReady', { name: 'Ash', templateId: 'grunt' });
  const session = await call('sessions/create', { state: 'open' });
  const table = await call('tables/create', { name: 'Weather' });
  await call('tables/addRows', { id: table.id, lines: '1-3 Rain' });
  return {
    ...app,
    ash,
    session,
    table,
    range: async () => (await call('tables/get', { id: table.id })).rows[0].range,
    story: async () => (await call('characters/get', { id: ash.id })).story,
    async tabAt(address) {
      const tab = await app.page.context().newPage();
      await tab.goto(`${app.url}#/${address}`);
      return tab;
    },
  };
}

async function expectClosingToAsk(page) {
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();
}

test('a box edited in place stays Not saved until the host, an import or its file lets it through', async () => {
  const app = await openTable();
  const { page, call, goTo, table, range, path } = app;
  await goTo(`tables/${table.id}`);
  await box(page, 'Range').click();
  await app.stopServer();
  await box(page, 'Range').fill('1-4');
  await alertOn(page).waitFor();
  await box(page, 'Range').blur();
  await rail(page).getByText('Not saved').waitFor();
  await expectClosingToAsk(page);
  expect(await box(page, 'Range').inputValue()).toBe('1-4');
  await app.startServer();
  await eventually(range).toMatch(/^1.4$/);
  await rail(page).getByText('Saved', { exact: true }).waitFor();
  app.errors.splice(0, Infinity, ...app.errors.filter((error) => !error.includes('net::ERR_')));

  const json = { ok: false, kind: 'busy', error: 'An import is under way.' };
  await page.route('**/api', (route) => route.fulfill({ json }));
  await box(page, 'Range').fill('1-5');
  await goTo('notebook');
  await button(rail(page), 'Not saved').click();
  await page.getByRole('menuitem', { name: 'Go back to the typing' }).click();
  await alertOn(page).waitFor();
  expect(await box(page, 'Range').inputValue()).toBe('1-5');
  await goTo('notebook');
  await page.unroute('**/api');
  await call('import/run', { as: 'notes', files: [{ path: 'Dust.md', data: btoa('Dust.') }] });
  await eventually(range).toMatch(/^1.5$/);

  if (process.platform === 'win32') return;
  await goTo(`tables/${table.id}`);
  renameSync(path, `${path}.moved`);
  await box(page, 'Range').fill('1-6');
  await alertOn(page).waitFor();
  await button(page, 'Put it back').click();
  await eventually(range).toMatch(/^1.6$/);
});

test('a draft follows between tabs, and one that is used in either is gone from both', async () => {
  const { page, call, goTo, session, tabAt, settle } = await openTable();
  const address = `sessions/${session.id}/awards`;
  await goTo(address);
  await box(page, 'Amount').fill('4');
  const other = await tabAt(address);
  await eventually(() => box(other, 'Amount').inputValue()).toBe('4');
  await box(other, 'Reason').fill('Held the pass');
  await eventually(() => box(page, 'Reason').inputValue()).toBe('Held the pass');
  await button(page, 'Give awards').click();
  await eventually(() => box(other, 'Amount').inputValue()).toBe('');
  expect(await box(other, 'Reason').inputValue()).toBe('');
  await settle();
  await expect.poll(() => call('drafts/list')).toEqual([]);
});

test('another tab’s draft makes a tab ask only for drafts, and leaves its cursor alone', async () => {
  const { page, call, goTo, session, tabAt, settle } = await openTable();
  const asked = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => asked.push(JSON.parse(payload).call.name)),
  );
  await page.reload();
  const other = await tabAt(`wrap-up?session=${session.id}`);
  await goTo(`sessions/${session.id}/log`);
  await box(page, 'New log line').fill('The falls');
  for (let left = 'falls'.length; left > 0; left--) await page.keyboard.press('ArrowLeft');
  asked.length = 0;
  await box(other, 'Title').fill('Ambush');
  await eventually(() => asked).toContain('drafts/list');
  await settle();
  await page.keyboard.type('bridge ');
  expect(await box(page, 'New log line').inputValue()).toBe('The bridge falls');
  await eventually(async () => JSON.stringify(await call('drafts/list'))).toMatch(/bridge falls.*Ambush/);
  expect(new Set(asked)).toEqual(new Set(['drafts/list']));
});

test('typing that met a newer text is there on return, with the choice of which to keep', async () => {
  const { page, call, goTo, ash, story } = await openTable();
  await goTo(`characters/${ash.id}/story`);
  await page.route('**/api', async (route) => {
    if ((await story()) === '') await call('characters/edit', { id: ash.id, changes: { story: 'Theirs' } });
    await route.continue();
  });
  const editor = page.getByRole('textbox', { name: /story/i });
  await editor.click();
  await page.keyboard.type('Mine');
  await alertOn(page).waitFor();
  await goTo('notebook');
  await rail(page).getByText('Not saved').waitFor();
  await expectClosingToAsk(page);
  await goTo(`characters/${ash.id}/story`);
  await eventually(() => editor.innerText()).toBe('Mine');
  expect(await story()).toBe('Theirs');
  await button(page, 'Keep mine').click();
  await eventually(story).toBe('Mine');
  await rail(page).getByText('Saved', { exact: true }).waitFor();
});

test('typing outlasts a switch of campaign, and the rest of the sentence does nothing', async () => {
  const { page, call, goTo, ash, story, path, folder, settle } = await openTable();
  await goTo(`characters/${ash.id}/story`);
  await page.route(
    '**/api',
    async (route) => {
      await call('app/close');
      await route.continue();
    },
    { times: 1 },
  );
  await page.getByRole('textbox', { name: /story/i }).click();
  await page.keyboard.insertText('Born in a ');
  await page.getByText('Your typing is kept until').waitFor();
  await call('app/create', { path: join(folder, 'other.muster'), gameId: 'atz' });
  await rail(page).getByText('Not saved').waitFor();
  const address = page.url();
  await page.keyboard.type('gnarled tree?');
  await settle();
  expect([page.url(), await page.getByRole('dialog').count()]).toEqual([address, 0]);
  expect(await page.getByText('No campaign is open').count()).toBe(0);
  await page.keyboard.press('Escape');
  await page.keyboard.type('gn');
  await page.waitForURL(/notebook/);
  await expectClosingToAsk(page);
  await call('app/open', { path });
  await eventually(story).toMatch(/^Born in a/);
  await rail(page).getByText('Saved', { exact: true }).waitFor();
});

test.each(['close', 'reload'])('a tab that is told to %s before the pause loses nothing', async (how) => {
  const { page, call, ash, session, table, range, story, tabAt } = await openTable();
  await page.context().addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (work, delay) => setTimeout(work, delay === 400 ? 600_000 : delay);
  });
  const drafts = async () => JSON.stringify(await call('drafts/list'));
  const name = async () => (await call('campaign/get')).name;
  for (const [address, label, text, read, kept] of [
    ['settings', 'Campaign name', 'Last words', name, /^Last words$/],
    [`characters/${ash.id}/story`, /story/i, 'Last words', story, /^Last words$/],
    [`tables/${table.id}`, /^Range$/, '2-5', range, /^2.5$/],
    [`sessions/${session.id}/log`, 'New log line', 'Last words', drafts, /Last words/],
  ]) {
    const tab = await tabAt(address);
    await tab.getByRole('textbox', { name: label }).fill(text);
    await (how === 'close' ? tab.close({ runBeforeUnload: true }) : tab.reload());
    await eventually(read).toMatch(kept);
  }
});

test('a tab that closes while an earlier save is unanswered loses nothing', async () => {
  const { page, call, tabAt } = await openTable();
  await page.context().addInitScript(() => {
    const { fetch } = window;
    window.fetch = (...request) => fetch(...request).then(() => new Promise(() => {}));
  });
  const name = async () => (await call('campaign/get')).name;
  const tab = await tabAt('settings');
  await box(tab, 'Campaign name').fill('Last');
  await eventually(name).toBe('Last');
  await box(tab, 'Campaign name').fill('Last words');
  await tab.close({ runBeforeUnload: true });
  await eventually(name).toBe('Last words');
});
