import { createRequire } from 'node:module';
import { _electron, chromium } from 'playwright-core';
import { packagePath } from '#main/files/resources.ts';
import { callThrough, startServer } from '#test/support/command-line.ts';
import { findBrowser } from '../../scripts/browser.js';
import { build } from '../../scripts/set-up.js';

export function launchBrowser() {
  // The address bar's menus are web pages, which every new window would spend most of a second loading.
  const args = ['--disable-gpu', '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];
  // Scroll bars take room from what has to fit.
  const ignoreDefaultArgs = ['--hide-scrollbars'];
  return chromium.launch({ executablePath: findBrowser(), args, ignoreDefaultArgs });
}

/** The built `muster serve`, with a browser looking at it: a fresh profile of `sharedBrowser()`, or else its own. */
export async function inBrowser(env, { sharedBrowser, ...options }) {
  build();
  const serve = (port) => startServer(['--port', port], { env, program: packagePath('out/main/cli.js') });
  const launching = (sharedBrowser ?? launchBrowser)();
  let server = await serve('0');
  const { url } = server;
  const browser = await launching;
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  const stopServer = () => server.stop();
  const startAgain = async () => (server = await serve(new URL(url).port));
  return {
    page,
    url,
    call: (name, input) => server.call(name, input),
    stopServer,
    /** Starts the server again at the same address. */
    startServer: startAgain,
    /** Closes the page and the server, starts both again, and returns to the same screen. */
    async restart() {
      const address = page.url();
      await page.goto('about:blank');
      await stopServer();
      await startAgain();
      await page.goto(address);
    },
    /** The same on another port, where the browser has stored nothing. `url` and `goTo` are of no use afterwards. */
    async restartElsewhere() {
      await page.goto('about:blank');
      await stopServer();
      server = await serve('0');
      await page.goto(server.url);
    },
    close: () => (sharedBrowser ? context : browser).close().then(stopServer),
  };
}

/** The real Electron window, which is downloaded if need be. It has no server to stop. */
export async function inWindow(env, { sharedBrowser, ...options }) {
  build();
  const electron = await _electron.launch({
    executablePath: createRequire(import.meta.url)('electron'),
    args: [packagePath('.'), `--user-data-dir=${env.MUSTER_HOME}`],
    env: { ...process.env, MUSTER_HOME: env.MUSTER_HOME },
    ...options,
  });
  const page = await electron.firstWindow();
  await page.waitForURL('app://gm/');
  const call = callThrough(async (body) => {
    const { bytes, headers } = await page.evaluate(async (body) => {
      const response = await fetch('api', { method: 'POST', body });
      return { bytes: await response.bytes(), headers: [...response.headers] };
    }, body);
    return new Response(bytes, { headers });
  });
  return {
    page,
    url: 'app://gm/',
    call,
    async restart() {
      await call('app/open', { path: (await call('app/state')).path });
      await page.reload();
    },
    close: () => electron.close(),
  };
}
