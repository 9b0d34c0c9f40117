import { globSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { openApp } from './app.ts';
import { auditOf } from './audit.ts';
import { DIALOGS } from './dialogs.ts';
import { addressesInMoreMenu, tourOf } from './tour.ts';

const LONG_NAMES = [
  'Captain Maximiliana Featherstonehaugh-Cholmondeley of the Seventeenth Northern Provisional Lancers',
  'Taumatawhakatangihangakoauauotamateaturipukakapikimaungahoronukupokaiwhenuakitanatahu',
];

async function tourWithLongNames(gameId) {
  const app = await openApp({ gameId, demo: true, route: 'import' });
  const { call } = app;
  for (const kind of [
    'players',
    'characters',
    'vehicles',
    'missions',
    'sessions',
    'notes',
    'encounters',
    'clocks',
  ]) {
    const list = await call(`${kind}/list`);
    for (const [index, { id }] of (list[kind] ?? list).entries()) {
      const name = `${LONG_NAMES[(index + 1) % 2]}${index}`;
      await call(`${kind}/edit`, { id, changes: kind === 'sessions' ? { title: name } : { name } });
    }
  }
  for (const shelf of ['features', 'templates', 'people', 'vehicles', 'fittings']) {
    const [first] = await call('homebrew/list', { shelf });
    if (!first) continue;
    const entry = { shelf, id: first.id };
    const { values } = await call('homebrew/form', entry);
    await call('homebrew/save', { ...entry, values: { ...values, name: LONG_NAMES[1] } });
  }
  const [{ id: holderId }] = await call('characters/list');
  await call('ledger/adjust', { holderId, currency: 'money', amount: 100, reason: LONG_NAMES[1] });
  const { rows } = await call('ledger/list', { holderId, search: LONG_NAMES[1] });
  await call('ledger/correct', { id: rows[0].id, amount: 200, reason: LONG_NAMES[1] });
  // A backup shows its last change, and the one made on opening may fall anywhere among those above.
  await call('campaign/rename', { name: LONG_NAMES[1] });
  await call('backups/make');
  await call('campaign/rename', { name: LONG_NAMES[0] });
  return { ...app, gameId, tour: tourOf(app, gameId) };
}

async function visitFight({ call, tour }) {
  const [{ id }] = await call('encounters/list');
  await call('fights/start', { id });
  await tour.visit(`encounters/${id}/fight`);
  return id;
}

/** Turns the page into the players' window, and shows each of `things` on it. */
async function problemsForPlayers(app, things) {
  await app.page.goto(`${app.url}player.html`);
  await app.page.emulateMedia({ colorScheme: 'light' });
  await app.page.setViewportSize({ width: 1280, height: 720 });
  const { inspect, problems } = auditOf(app.page, app.gameId);
  for (const shown of things) {
    await app.call('playerScreen/show', { shown });
    await app.settle(10);
    await inspect(`the players see ${shown?.kind} ${shown?.id}`);
  }
  return problems;
}

test('the tours open every component that has a dialog', () => {
  const components = globSync(`${packagePath('src-renderer')}/**/*.svelte`)
    .filter((path) => /<dialog\b/i.test(readFileSync(path, 'utf8')))
    .map((path) => basename(path, '.svelte'));
  const opened = Object.values(DIALOGS).flatMap((dialogs) => dialogs.map(([component]) => component));
  expect(new Set(components)).toEqual(new Set(['Dialog', ...opened]));
});

test(
  'every screen, menu and dialog is accessible, and holds very long names',
  { timeout: 600_000 },
  async () => {
    const app = await tourWithLongNames('heavy-gear');
    const { page, call, tour } = app;
    const sessions = await call('sessions/list');
    const [planned, played] = ['planned', 'played'].map((is) => sessions.find(({ state }) => state === is));
    // All kinds of document share one screen, and so do all kinds of homebrew.
    const found = await tour.crawl(
      [
        'overview',
        ...(await addressesInMoreMenu(app)),
        `sessions/${planned.id}/prepare`,
        `sessions/${played.id}/retcon`,
      ],
      /^(?!print\/|homebrew\/|.*\/fight)/,
    );
    expect(found.size).toBeGreaterThan(45);

    // States that no link leads to.
    const fight = await visitFight(app);
    const draft = await call('characters/create', { name: LONG_NAMES[1], templateId: 'commander' });
    const veteran = await call('characters/create', { name: LONG_NAMES[0], veteran: true });
    const { notes } = await call('notes/list');
    const [map, handout] = ['map', 'handout'].map((is) => notes.find(({ kind }) => kind === is));
    const { picture, pins } = await call('notes/get', { id: map.id });
    for (const address of [
      ...['log', 'awards'].map((tab) => `sessions/${played.id}/${tab}`),
      `characters/${draft.id}/draft`,
      `characters/${veteran.id}`,
      `notebook/${map.id}?pin=${pins[0].id}`,
      `notebook/${handout.id}`,
    ])
      await tour.visit(address);
    await page.locator('.cm-content').first().pressSequentially('[[');
    await page.locator('.cm-tooltip').waitFor();
    await tour.stop('the choices for a link', '.cm-editor');
    await page.getByRole('switch', { name: 'See as players' }).press('Enter');
    await tour.stop('a handout as players see it');
    await call('fights/play', { id: fight, move: { kind: 'auto', until: 'end' } });
    await tour.show(`encounters/${fight}/fight`);
    await tour.stop('the end of a fight');
    await tour.show('import');
    await page.getByLabel('Text to import').fill(`${LONG_NAMES[1]}: Dexterity 3D, dodge 3D+1, Strength 3D`);
    await page.getByRole('button', { name: 'Preview' }).press('Enter');
    await tour.stop('a preview of an import');
    await tour.zoomIn();
    await page.keyboard.press('Alt+d');
    await page.getByLabel('Dice code').fill('4D');
    await page.keyboard.press('Enter');
    await page.getByRole('region', { name: 'Rolls' }).waitFor();
    await tour.stop('a roll', 'aside');
    await tour.show(`sessions/${planned.id}/prepare`);
    await page.keyboard.press('Escape');
    // A change of size closes it, so it is opened in each setting.
    for (const time of ['first', 'second']) {
      await page.locator('a.wiki-link').first().hover();
      await page.getByRole('tooltip').waitFor();
      await tour.stop(`the ${time} preview of a link`);
      await page.mouse.move(0, 0);
    }
    await page.getByRole('button', { name: 'Import and more' }).press('Enter');
    await tour.stop('a menu');
    await page.keyboard.press('Escape');
    await call('notes/delete', { id: (await call('notes/create', { name: LONG_NAMES[1] })).id });
    await tour.visit('backups/deleted');
    await page.keyboard.press('Control+z');
    await tour.stop('a message', '.toasts');
    expect.soft(tour.problems()).toEqual([]);

    const [[character], [clock], [roll], [scene]] = await Promise.all([
      call('characters/list'),
      call('clocks/list'),
      call('dice/recent'),
      call('scenes/plan', { sessionId: planned.id }),
    ]);
    const things = [
      null,
      { kind: 'picture', hash: picture },
      { kind: 'note', id: map.id },
      { kind: 'note', id: handout.id },
      { kind: 'character', id: character.id },
      { kind: 'scene', id: scene.id },
      { kind: 'clock', id: clock.id },
      { kind: 'roll', id: roll.id },
      { kind: 'fight', id: fight },
    ];
    expect(await problemsForPlayers(app, things)).toEqual([]);
  },
);

test.each(['helicopters', 'atz', 'star-smuggler'])('so are the screens particular to %s', async (gameId) => {
  const app = await tourWithLongNames(gameId);
  const { call, tour } = app;
  const [[vehicle], [character], [{ id }]] = await Promise.all(
    ['vehicles', 'characters', 'encounters'].map((kind) => call(`${kind}/list`)),
  );
  if (gameId === 'helicopters') await tour.crawl([`vehicles/${vehicle.id}`, 'support'], /^vehicles\/\d/);
  await tour.visit(`characters/${character.id}`);
  await tour.visit(`encounters/${id}`);
  await visitFight(app);
  expect(tour.problems()).toEqual([]);
  expect(await problemsForPlayers(app, [{ kind: 'fight', id }])).toEqual([]);
});

test('so are a mission kit and the price of a story element', async () => {
  const { tour } = await tourWithLongNames('x-corps');
  await tour.visit('support/kit');
  await tour.visit('ledger');
  expect(tour.problems()).toEqual([]);
});

test('so is a game of the GM’s own', async () => {
  const { tour } = await tourWithLongNames('open-d6');
  await tour.crawl(['homebrew'], /^homebrew\/(attributes|skills|vehicles)/);
  expect(tour.problems()).toEqual([]);
});

test('so are the start screen, and a campaign with nothing in it', async () => {
  const app = await openApp();
  const tour = tourOf(app, 'none');
  await tour.visit('start');
  await app.call('app/create', { path: app.path, gameId: 'heavy-gear' });
  await tour.crawl(['overview'], /^(sessions|missions|timeline|characters|vehicles|notebook|encounters)$/);
  if (process.platform !== 'win32') {
    rmSync(app.path);
    await app.page.getByRole('button', { name: 'Put it back' }).waitFor();
    await tour.stop('a missing file', '[role=alert]');
  }
  await tour.show('backups');
  // The check is never answered, and is said to be under way.
  await app.page.route('**/api', (route) => {
    const { name } = route.request().postDataJSON();
    const result = { doing: LONG_NAMES[1], share: 0.4 };
    return name === 'jobs/progress' ? route.fulfill({ json: { ok: true, result } }) : undefined;
  });
  await app.page.getByRole('button', { name: 'Check the file' }).press('Enter');
  await app.page.getByRole('progressbar').waitFor();
  await tour.inspect('long work', '.jobs');
  expect(tour.problems()).toEqual([]);
});
