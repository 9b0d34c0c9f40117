import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeDemo } from '#test/support/demos.ts';
import { inBrowser, inWindow } from './stages.ts';
import { trafficOf } from './traffic.ts';

/**
 * The real app on a scratch folder, in a browser or, with MUSTER_WINDOW set, in Electron.
 * With a `gameId` it opens a new campaign (`demo: true` fills it);
 * without one it shows the start screen. It needs no test runner.
 */
export async function launch({ gameId, demo = false, route = '', initScript, ...pageOptions } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'muster-e2e-'));
  const path = join(folder, 'test.muster');
  const env = { MUSTER_HOME: join(folder, '.data'), HOME: folder, USERPROFILE: folder };
  const stage = await (process.env.MUSTER_WINDOW ? inWindow : inBrowser)(env, {
    locale: 'en-GB',
    ...pageOptions,
  });
  const { page } = stage;
  const context = page.context();
  context.setDefaultTimeout(20_000);
  if (initScript) await context.addInitScript(initScript);
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico'))
      errors.push(message.text());
  });
  const traffic = trafficOf(page);

  const app = {
    ...stage,
    folder,
    path,
    /** Page errors and console errors so far. A test that expects some empties it. */
    errors,

    /** Shows a route, such as `characters/12`, and waits until its queries have been answered. */
    async goTo(to) {
      await page.goto(`${app.url}#/${to.replace(/^#?\/?/, '')}`);
      await app.settle();
    },

    /** Waits until the page has asked for nothing for two frames and `quiet` milliseconds. */
    async settle(quiet = 100) {
      for (let before = -1; before !== traffic.count() || traffic.isWaiting();) {
        before = traffic.count();
        await page.evaluate(
          (quiet) =>
            new Promise((done) => requestAnimationFrame(() => setTimeout(done, quiet))).then(
              () => new Promise(requestAnimationFrame),
            ),
          quiet,
        );
      }
    },

    /** Writes `PREFIX-light.png` and `PREFIX-dark.png`, of a route or of what is showing. */
    async screenshots(prefix, to) {
      if (to !== undefined) await app.goTo(to);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        await app.settle();
        await page.screenshot({ path: `${prefix}-${colorScheme}.png`, animations: 'disabled' });
      }
    },

    /** Throws if the page reported any error. */
    async close() {
      await stage.close();
      rmSync(folder, { recursive: true, force: true });
      if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
    },
  };

  try {
    if (demo) await writeDemo(path, gameId).then(() => app.call('app/open', { path }));
    else if (gameId) await app.call('app/create', { path, gameId, seed: 'test' });
    await page.goto(`${app.url}#/${route}`);
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
