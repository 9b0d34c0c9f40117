import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import { findOverflow } from './overflow.ts';
import { OPENED, shortenForecasts, tourOf } from './tour.ts';

const USUAL = { width: 1280, height: 720 };
const ZOOMED = { width: 853, height: 480 };
const LONG_NAMES = [
  'Captain Maximiliana Featherstonehaugh-Cholmondeley of the Seventeenth Northern Provisional Lancers',
  'Taumatawhakatangihangakoauauotamateaturipukakapikimaungahoronukupokaiwhenuakitanatahu',
];

/** A tour that, at each stop, notes what axe finds in both themes and what overflows at both sizes. */
function audit(app) {
  const { page } = app;
  const problems = [];
  let stops = 0;

  async function violations(part, options) {
    // Loading axe takes longer than running it, and it stays in the page.
    const axeSource = stops > 0 ? ';' : undefined;
    const axe = new AxeBuilder({ page, axeSource })
      .setLegacyMode()
      .options({ resultTypes: ['violations'], ...options });
    // The rail is the same everywhere.
    if (stops > 0) axe.include((await page.locator(OPENED).count()) > 0 ? OPENED : part);
    return (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(
        ({ id, nodes }) =>
          `${id} ×${nodes.length}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message}`,
      );
  }

  const tour = tourOf(app, async (name, part = 'main') => {
    const note = (when, found) => problems.push(...found.map((each) => `${name}, ${when}: ${each}`));
    note('light', await violations(part, {}));
    note('usual size', await page.evaluate(findOverflow));
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize(ZOOMED);
    // One frame folds the dice tray, and the next lays the screen out without it.
    await page.evaluate(() =>
      new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)),
    );
    note('dark', await violations(part, { runOnly: ['color-contrast', 'scrollable-region-focusable'] }));
    note('zoomed', await page.evaluate(findOverflow));
    await page.emulateMedia({ colorScheme: 'light' });
    await page.setViewportSize(USUAL);
    stops++;
  });
  return { ...tour, problems };
}

async function openWithLongNames(gameId) {
  const app = await openApp({ gameId, demo: true });
  const { call, page } = app;
  await shortenForecasts(page);
  // On this screen, little is drawn again after each edit.
  await page.evaluate(() => (location.hash = '#/import'));
  await call('campaign/rename', { name: LONG_NAMES[0] });
  for (const kind of ['players', 'characters', 'vehicles', 'missions', 'sessions', 'notes', 'encounters']) {
    const list = await call(`${kind}/list`);
    for (const [index, { id }] of (list[kind] ?? list).entries()) {
      const name = `${LONG_NAMES[(index + 1) % 2]}${index}`;
      await call(`${kind}/edit`, { id, changes: kind === 'sessions' ? { title: name } : { name } });
    }
  }
  return app;
}

async function addressesInMoreMenu({ page }) {
  const addresses = [];
  for (const name of ['Homebrew', 'Import', 'Export', 'Backups']) {
    await page.getByRole('button', { name: 'Import and more' }).click();
    await page.getByRole('menuitem', { name }).click();
    await page.getByRole('main', { name }).waitFor();
    addresses.push(new URL(page.url()).hash.slice(2));
  }
  return addresses;
}

const DIALOGS = [
  ['characters', 'New character'],
  ['characters', 'Quick NPC'],
  ['characters/ID/equipment', 'Add equipment'],
  ['characters/ID/equipment', 'Requisition'],
  ['characters/ID/ledger', 'Add a row'],
  ['characters/ID/ledger', 'Correct'],
  ['homebrew', 'Change'],
  ['equipment', 'New item'],
  ['export', 'Share as a pack'],
  ['export', 'Search'],
  ['export', 'Import and more'],
];

async function fight({ call }, tour) {
  const [{ id }] = await call('encounters/list');
  await tour.visit(`encounters/${id}`);
  await call('fights/start', { id });
  await tour.visit(`encounters/${id}/fight`);
  return `encounters/${id}/fight`;
}

test(
  'every screen that a link leads to is accessible, and holds very long names',
  { timeout: 400_000 },
  async () => {
    const app = await openWithLongNames('heavy-gear');
    const tour = audit(app);
    const sessions = await app.call('sessions/list');
    const planned = sessions.find(({ state }) => state === 'planned');
    // All kinds of document share one screen, and so do all kinds of homebrew.
    const found = await tour.crawl(
      ['overview', ...(await addressesInMoreMenu(app)), `sessions/${planned.id}/prepare`],
      /^(?!print\/|homebrew\/(?!templates))/,
    );
    expect(found.size).toBeGreaterThan(45);
    for (const [shape, button] of DIALOGS) await tour.open(found.get(shape), button);
    await tour.open(await fight(app, tour), 'Orders for');

    // States that no link leads to.
    const played = sessions.find(({ state }) => state === 'played');
    const draft = await app.call('characters/create', { name: LONG_NAMES[1], templateId: 'commander' });
    const map = (await app.call('notes/list')).notes.find(({ kind }) => kind === 'map');
    const tabs = ['log', 'awards', 'retcon'].map((tab) => `sessions/${played.id}/${tab}`);
    for (const address of [...tabs, `characters/${draft.id}`, `notebook/${map.id}`])
      await tour.visit(address);
    const { page } = app;
    await tour.show('import');
    await page.getByLabel('Text to import').fill(`${LONG_NAMES[1]}: Dexterity 3D, dodge 3D+1, Strength 3D`);
    await page.getByRole('button', { name: 'Preview' }).click();
    await tour.stop('a preview of an import');
    await page.getByLabel('Dice code').fill('4D');
    await page.keyboard.press('Enter');
    await tour.stop('a roll', 'aside');
    await page.keyboard.press('F6');
    await page.keyboard.press('?');
    await tour.stop('the shortcuts');
    expect(tour.problems).toEqual([]);
  },
);

test.each(['helicopters', 'atz', 'star-smuggler'])('so are the screens particular to %s', async (gameId) => {
  const app = await openWithLongNames(gameId);
  const tour = audit(app);
  const [vehicle] = await app.call('vehicles/list');
  if (gameId === 'helicopters') await tour.crawl([`vehicles/${vehicle.id}`], /^vehicles\/\d/);
  await fight(app, tour);
  expect(tour.problems).toEqual([]);
});

test('so is a mission kit', async () => {
  const tour = audit(await openWithLongNames('x-corps'));
  await tour.visit('support/kit');
  expect(tour.problems).toEqual([]);
});

test('so is the start screen', async () => {
  const app = await openApp();
  const tour = audit(app);
  await app.page.getByRole('heading', { name: 'Start a campaign' }).waitFor();
  await tour.stop('start');
  expect(tour.problems).toEqual([]);
});
