import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from './app.ts';
import { addressesInMoreMenu, shapeOf, tourOf } from './tour.ts';
import { installTypist } from './typist.ts';

/** Stops whose boxes, like every search box, only choose what to look at. */
const LOOKUPS = /^(odds|print|encounters\/\d+\/forecast$|SampleFight|PoolMenu)/;

/** Where each game's walk begins, and which links it follows. */
const WALKS = {
  async 'heavy-gear'(app) {
    const { call } = app;
    const sessions = await call('sessions/list');
    const [planned, played] = ['planned', 'played'].map((is) => sessions.find(({ state }) => state === is));
    const [fight] = await call('encounters/list');
    await call('fights/start', { id: fight.id });
    const ruled = await call('characters/create', { name: 'Ash', templateId: 'commander' });
    const veteran = await call('characters/create', { name: 'Bo', veteran: true });
    await call('characters/create', { name: 'Cy', veteran: true });
    const [vehicle] = await call('vehicles/list');
    const [item] = await call('catalog/list');
    await call('shopping/add', { holderId: 0, itemId: item.id });
    const starts = [
      'overview',
      ...(await addressesInMoreMenu(app)),
      `sessions/${planned.id}/prepare`,
      ...['retcon', 'log', 'awards'].map((tab) => `sessions/${played.id}/${tab}`),
      `characters/${ruled.id}/draft`,
      `characters/${veteran.id}/sheet`,
      `encounters/${fight.id}/fight`,
      // Before its sheet, because changing a magazine fills it.
      `vehicles/${vehicle.id}/build`,
    ];
    return [starts, /^(?!print\/|homebrew\/)/];
  },
  'x-corps': () => [['ledger'], /^$/],
  helicopters: () => [['support'], /^$/],
  'open-d6': () => [['homebrew'], /^homebrew\/(skills|vehicles)/],
};

/** The same screen for the next record in its list, if there is one. */
async function neighbourOf({ call }, address) {
  const [, screen, id] = /^(\w+)\/([^/?]+)/.exec(address) ?? [];
  if (!shapeOf(address).includes('ID')) return undefined;
  const kind = { notebook: 'notes' }[screen] ?? screen;
  const list = await call(`${kind}/list`);
  const records = list[kind] ?? list;
  const own = records.find((record) => String(record.id) === id);
  const others = records.filter((record) => record !== own);
  const other = others.find(({ state, draft }) => state === own?.state && draft === own?.draft) ?? others[0];
  return other && address.replace(id, other.id);
}

test.each(Object.keys(WALKS))(
  '%s: what is typed anywhere is kept, in its own place only, and leaving commits nothing',
  { timeout: 900_000 },
  async (gameId) => {
    const app = await openApp({ gameId, demo: true, route: 'import', initScript: `(${installTypist})()` });
    const { page, call, path } = app;
    const [starts, within] = await WALKS[gameId](app);
    const twin = join(app.folder, 'twin.muster');
    copyFileSync(path, twin);

    const problems = [];
    const read = () => page.evaluate(() => window.typist.read());
    const history = async () => JSON.stringify(await call('history/list'));
    const tourWith = (inspect, wants) => tourOf(app, gameId, { inspect, wants, zoomIn() {}, problems });
    /** By the name of each stop that has boxes: its address, its own word, and what each box was given. */
    const stops = new Map();
    let last = { name: 'the start', history: await history() };

    const typing = tourWith(async (name) => {
      const before = await history();
      if (before !== last.history) problems.push(`${last.name}: leaving committed ${before.slice(0, 80)}`);
      const address = new URL(page.url()).hash.slice(2);
      const word = `zq${stops.size}x`;
      const typed = LOOKUPS.test(name) ? [] : await page.evaluate((word) => window.typist.type(word), word);
      if (typed.length > 0) stops.set(name, { address, word, typed });
      last = { name, history: await history() };
      if (typed.length > 0) {
        const { isDraft } = await read();
        if (typed.some(({ isNew }) => isNew) && !isDraft && last.history === before)
          problems.push(`${name}: is neither saved nor shown as a draft`);
        await page.evaluate(() => window.typist.leave());
      }
    });
    await typing.crawl(starts, within);
    expect.soft(typing.problems()).toEqual([]);
    problems.length = 0;
    expect(stops.size).toBeGreaterThan(gameId === 'heavy-gear' ? 45 : 0);
    const addresses = new Set([...stops.values()].map(({ address }) => address));

    async function revisit(check, afterEach) {
      const tour = tourWith(
        async (name) => {
          const stop = stops.get(name);
          if (!stop) return;
          let found = await read();
          // A long list draws its rows once it has measured them.
          if (found.texts.length < stop.typed.length) found = await app.settle().then(read);
          check(name, stop, found);
        },
        (name) => stops.has(name),
      );
      for (const address of addresses) {
        await tour.visit(address);
        await afterEach?.(address);
      }
    }
    const expectKept = (after, afterEach) =>
      revisit((name, { typed }, { texts }) => {
        for (const [at, { label, text }] of typed.entries())
          if (!texts[at]?.includes(text))
            problems.push(`${name}: after ${after}, ${label} has “${texts[at]}” for “${text}”`);
      }, afterEach);

    await expectKept('other screens', async (address) => {
      const neighbour = stops.has(address) && (await neighbourOf(app, address));
      if (!neighbour) return;
      if (!page.url().endsWith(address)) await typing.show(address);
      await typing.show(neighbour);
      if ((await read()).texts.join().includes(stops.get(address).word))
        problems.push(`${address}: shows in ${neighbour}`);
    });

    await call('app/open', { path: twin });
    const untouched = await history();
    await revisit((name, _, { texts, isDraft }) => {
      if (isDraft || /zq\d/.test(texts.join())) problems.push(`${name}: is not blank in another campaign`);
    });
    await expect.poll(() => call('drafts/list')).toEqual([]);
    expect(await history()).toBe(untouched);

    await call('app/open', { path });
    await page.reload();
    await page.locator('main h1').first().waitFor();
    await app.restartElsewhere();
    await expectKept('a reload and a restart');
    expect(problems).toEqual([]);
    expect(await history()).toBe(last.history);
  },
);
