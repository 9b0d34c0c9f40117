import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { startServer } from '#test/support/command-line.ts';
import { findBrowser } from '../../scripts/browser.js';
import buildRenderer from './global-setup.ts';

/**
 * The real `muster serve` on a scratch folder, with a browser looking at it. With a `gameId` it opens a new
 * campaign (`demo: true` fills it); without one it shows the start screen. It needs no test runner.
 */
export async function launch({ gameId, demo = false, route = '', ...pageOptions } = {}) {
  buildRenderer();
  const folder = mkdtempSync(join(tmpdir(), 'muster-e2e-'));
  const path = join(folder, 'test.muster');
  const env = { MUSTER_HOME: join(folder, '.data'), HOME: folder, USERPROFILE: folder };
  const launching = chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  let server = await startServer(['--port', '0'], { env });
  const browser = await launching;
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    ...pageOptions,
  });
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on('weberror', (event) => errors.push(event.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.location().url.endsWith('/favicon.ico'))
      errors.push(message.text());
  });
  const page = await context.newPage();

  const app = {
    page,
    folder,
    path,
    url: server.url,
    /** Page errors and console errors so far. A test that expects some empties it. */
    errors,
    call: (name, input) => server.call(name, input),

    /** Shows a route, such as `characters/12`, and waits until its queries have been answered. */
    async goTo(to) {
      await page.goto(`${app.url}#/${to.replace(/^#?\/?/, '')}`);
      await app.settle();
    },

    async settle() {
      const requests = () => page.evaluate(() => performance.getEntriesByType('resource').length);
      for (let before = -1, now = 0; now !== before; before = now, now = await requests()) {
        await page.waitForTimeout(250);
      }
    },

    stopServer: () => server.stop(),

    /** Starts the server again at the same address. */
    async startServer() {
      server = await startServer(['--port', new URL(app.url).port], { env });
    },

    /** Closes the page and the server, starts both again, and returns to the same screen. */
    async restart() {
      const address = page.url();
      await page.goto('about:blank');
      await app.stopServer();
      await app.startServer();
      await page.goto(address);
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
      await browser.close();
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
      if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
    },
  };

  try {
    if (gameId) await app.call('app/create', { path, gameId, demo, seed: 'test' });
    await page.goto(`${app.url}#/${route}`);
  } catch (error) {
    await app.close();
    throw error;
  }
  return app;
}
