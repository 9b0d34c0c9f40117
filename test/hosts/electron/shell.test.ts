import { EventEmitter } from 'node:events';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire, registerHooks } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { asOrdinaryUser } from '#test/support/permissions.ts';
import { fakeElectron } from './fake-electron.ts';

test('the built preload needs only electron, and passes on changes, menu choices, flushes and dropped campaigns', async () => {
  const page = { location: {} };
  const events = new EventEmitter();
  const ipcRenderer = Object.assign(new EventEmitter(), { invoke: vi.fn(), send: vi.fn() });
  const electron = {
    ipcRenderer,
    contextBridge: { exposeInMainWorld: (name, value) => (page[name] = value) },
    webUtils: { getPathForFile: ({ name }) => `/dropped/${name}` },
  };
  runInNewContext(readFileSync(packagePath('out/preload/index.cjs'), 'utf8'), {
    location: page.location,
    addEventListener: (type, listener) => events.on(type, listener),
    require: (name) => (name === 'electron' ? electron : expect.unreachable(`It required ${name}.`)),
  });

  const listener = vi.fn();
  page.desktop.onChange(listener);
  ipcRenderer.emit('change', { sender: 'must not reach the page' }, { tables: ['notes'] });
  expect(listener.mock.calls).toEqual([[{ tables: ['notes'] }]]);

  const help = vi.fn();
  page.desktop.onHelp(help);
  ipcRenderer.emit('help', { sender: 'must not reach the page' });
  ipcRenderer.emit('go', {}, '#/print');
  expect([help.mock.calls, page.location.hash]).toEqual([[[]], '#/print']);

  const saving = Promise.withResolvers();
  page.desktop.onClosing(() => saving.promise);
  ipcRenderer.emit('flush');
  await new Promise(setImmediate);
  expect(ipcRenderer.send).not.toHaveBeenCalled();
  saving.resolve();
  await expect.poll(() => ipcRenderer.send.mock.calls).toEqual([['flushed']]);

  page.desktop.onClosing(
    async () => {},
    () => true,
  );
  ipcRenderer.emit('flush');
  await expect.poll(() => ipcRenderer.send.mock.lastCall).toEqual(['flushed', 'unsaved']);

  for (const name of ['map.png', 'war.muster']) {
    events.emit('drop', {
      dataTransfer: { files: [{ name }] },
      preventDefault() {},
      stopImmediatePropagation() {},
    });
  }
  expect(ipcRenderer.invoke.mock.calls).toEqual([['open', '/dropped/war.muster']]);
});

describe('the built main process, on a fake Electron', () => {
  const folder = mkdtempSync(join(tmpdir(), 'muster-shell-'));
  const path = join(folder, 'war.muster');
  const { electron, seen, becomeReady } = fakeElectron(folder);
  const fromGm = { senderFrame: { url: 'app://gm/#/print' } };
  const pdf = { fileName: '../Sheets.pdf', mime: 'application/pdf', bytes: new Uint8Array([1, 2, 3]) };

  async function call(name, input, audience = 'gm') {
    const body = JSON.stringify({ name, input });
    return (await seen.fetch(`app://${audience}/api`, { method: 'POST', body })).json();
  }

  const menuItem = (wanted) =>
    seen.menu.flatMap(({ submenu }) => submenu ?? []).find(({ label }) => label === wanted);
  const openPath = async () => (await call('app/state')).result.path;

  beforeAll(async () => {
    globalThis.fakeElectron = electron;
    const source = `export const { ${Object.keys(electron)} } = globalThis.fakeElectron;`;
    registerHooks({
      resolve: (name, context, next) =>
        name === 'electron'
          ? { url: `data:text/javascript,${source}`, shortCircuit: true }
          : next(name, context),
    });
    process.argv = ['electron', '--inspect=0', '--no-sandbox', '.'];
    // `require` refuses a module that awaits at its top level, which would deadlock the real Electron.
    createRequire(import.meta.url)(packagePath('out/main/index.js'));
    becomeReady();
    await vi.waitUntil(() => seen.menu);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('opens one sandboxed window on its own scheme, and serves it the page and its script', async () => {
    expect(seen.schemes).toMatchObject([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
    const [{ options, url }] = seen.windows;
    expect(options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true });
    expect([options.webPreferences.preload, options.icon].map(existsSync)).toEqual([true, true]);
    const page = await seen.fetch(url);
    expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self'");
    const script = await seen.fetch(new URL(/src="(.*?)"/.exec(await page.text())[1], url));
    expect(script.headers.get('Content-Type')).toContain('javascript');
  });

  test('starts without complaint, remembers where its window was, and downloads no dictionary', () => {
    expect(seen.errors).toEqual([]);
    expect(seen.windows[0].options).toMatchObject({ name: 'gm', windowStatePersistence: true });
    expect(seen.languages).toEqual([]);
    expect(menuItem('Print…').enabled).toBe(false);
  });

  test('has a name and a version to show under About', () => {
    expect(seen.about).toMatchObject({ applicationName: 'Muster', applicationVersion: '1.2.3' });
  });

  test('runs a real command, tells the window, and undoes it from the menu', async () => {
    expect(await call('app/create', { path, gameId: 'heavy-gear' })).toMatchObject({ ok: true });
    expect(await call('campaign/rename', { name: 'Dust' })).toMatchObject({ ok: true });
    expect(seen.windows[0].webContents.send).toHaveBeenLastCalledWith('change', {
      tables: expect.arrayContaining(['settings']),
    });
    menuItem('Undo the last step').click();
    await expect.poll(async () => (await call('campaign/get')).result.name).toBe('war');
  });

  test.each([
    ['Keyboard shortcuts', ['help']],
    ['Print…', ['go', '#/print']],
    ['Backups', ['go', '#/backups']],
    ['Settings', ['go', '#/settings']],
    ['History', ['go', '#/history']],
  ])('sends the page to %s from the menu', (label, message) => {
    expect(menuItem(label).enabled).toBe(true);
    menuItem(label).click();
    expect(seen.windows[0].webContents.send).toHaveBeenLastCalledWith(...message);
  });

  test('closes a campaign, and opens it again from the recent list and from the dialog', async () => {
    electron.dialog.showOpenDialog.mockResolvedValue({ filePaths: [path] });
    for (const item of [menuItem('Open recent').submenu[0], menuItem('Open…')]) {
      menuItem('Close campaign').click({}, seen.windows[0], { triggeredByAccelerator: true });
      await expect.poll(openPath).toBeFalsy();
      item.click();
      await expect.poll(openPath).toBe(path);
    }
    expect(electron.app.addRecentDocument).toHaveBeenLastCalledWith(path);
  });

  test('opens the file that a second instance was given, and says when it cannot', async () => {
    await call('app/close');
    electron.app.emit('second-instance', {}, [], folder, { path });
    await expect.poll(openPath).toBe(path);
    electron.app.emit('open-file', { preventDefault() {} }, join(folder, 'lost.muster'));
    await expect.poll(() => seen.errors.at(-1)).toContain('lost.muster');
  });

  test('saves and prints for the GM’s window alone', async () => {
    const filePath = join(folder, 'saved.pdf');
    electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: '' }).mockResolvedValue({ filePath });
    await seen.channels.get('saveFile')(fromGm, pdf);
    for (const senderFrame of [null, { url: 'app://players/' }])
      await seen.channels.get('saveFile')({ senderFrame }, pdf);
    expect(existsSync(filePath)).toBe(false);
    await seen.channels.get('saveFile')(fromGm, pdf);
    expect([...readFileSync(filePath)]).toEqual([1, 2, 3]);
    expect(electron.dialog.showSaveDialog.mock.lastCall[1].filters).toMatchObject([{ extensions: ['pdf'] }]);
    await seen.channels.get('openForPrinting')(fromGm, pdf);
    expect(electron.shell.openPath.mock.lastCall[0]).toMatch(/muster-\w{6}[\\/]Sheets\.pdf$/);
  });

  test('says so when a save or a print fails, and does not tell the page that it was done', async () => {
    seen.errors.length = 0;
    electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, 'missing', 'saved.pdf') });
    electron.shell.openPath.mockResolvedValueOnce('No viewer');
    for (const channel of ['saveFile', 'openForPrinting']) {
      expect(await seen.channels.get(channel)(fromGm, pdf)).toBeFalsy();
      expect(await seen.channels.get(channel)(fromGm, pdf)).toBe(true);
    }
    expect(seen.errors).toEqual([expect.any(String), expect.stringContaining('No viewer')]);
  });

  test('finishes printing although the system never answers, and still reports a late failure', async () => {
    const opening = Promise.withResolvers();
    electron.shell.openPath.mockReturnValueOnce(opening.promise);
    expect(await seen.channels.get('openForPrinting')(fromGm, pdf)).toBe(true);
    opening.resolve('Viewer crashed');
    await expect.poll(() => seen.errors.at(-1)).toContain('Viewer crashed');
  });

  test('refuses to save over the campaign', async () => {
    const before = readFileSync(path);
    electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: path });
    expect(await seen.channels.get('saveFile')(fromGm, pdf)).toBeFalsy();
    expect(seen.errors.at(-1)).toContain('is a campaign');
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  test.runIf(process.platform !== 'win32')(
    'opens its dialogs elsewhere if the documents folder is closed',
    async () => {
      const home = join(folder, 'home');
      mkdirSync(join(home, 'Documents'), { recursive: true });
      chmodSync(join(home, 'Documents'), 0);
      chmodSync(folder, 0o755);
      vi.stubEnv('HOME', home);
      electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: '' });
      await asOrdinaryUser(async () => {
        await seen.channels.get('choosePath')(fromGm, 'campaign');
        await seen.channels.get('saveFile')(fromGm, pdf);
        expect((await call('app/listFolder')).result.folder).toBe(home);
      }).finally(() => {
        vi.unstubAllEnvs();
        chmodSync(join(home, 'Documents'), 0o700);
      });
      expect(electron.dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe(home);
      expect(electron.dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(home, 'Sheets.pdf'));
    },
  );

  test('denies navigation, new windows and permissions, and hands only web links to the system', () => {
    const [window] = seen.windows;
    const leaving = { url: 'file:///map.png', preventDefault: vi.fn() };
    window.webContents.emit('will-navigate', leaving);
    expect(leaving.preventDefault).toHaveBeenCalled();
    expect(window.openWindow({ url: 'https://example.org/' })).toEqual({ action: 'deny' });
    expect(electron.shell.openExternal.mock.calls).toEqual([['https://example.org/']]);
    const grant = vi.fn();
    seen.requestPermission(null, 'media', grant);
    expect([seen.checkPermission(null, 'media'), ...grant.mock.lastCall]).toEqual([false, false]);
  });

  test('puts the players’ window on the second display, out of reach of the campaign', async () => {
    seen.windows[0].openWindow({ url: 'app://gm/players' });
    expect(seen.windows[1]).toMatchObject({ url: 'app://players/', options: { x: 1920 } });
    expect(await call('campaign/get', {}, 'players')).toMatchObject({ ok: false });
    const ask = async (senderFrame) =>
      JSON.parse(await seen.channels.get('ask')({ senderFrame }, '{"name":"campaign/get"}'));
    expect(await ask({ url: 'app://gm/#/overview' })).toMatchObject({ result: { name: 'war' } });
    for (const frame of [null, { url: 'app://players/' }])
      expect(await ask(frame)).toMatchObject({ ok: false });
  });

  test('closes only the players’ window when Ctrl+W is pressed in it', async () => {
    menuItem('Close campaign').click({}, seen.windows[1], { triggeredByAccelerator: true });
    expect([seen.windows[1].destroyed, await openPath()]).toEqual([true, path]);
  });

  test('has typing saved when Windows shuts down', () => {
    const [window] = seen.windows;
    window.webContents.send.mockClear();
    window.emit('query-session-end');
    expect(window.webContents.send).toHaveBeenCalledWith('flush');
  });

  /** Closes something while the page cannot save its typing, and presses a button of the question that follows. */
  async function answerAfter(close, button) {
    const { webContents } = seen.windows[0];
    webContents.send.mockImplementationOnce(() => webContents.ipc.emit('flushed', {}, 'unsaved'));
    const { showMessageBox } = electron.dialog;
    showMessageBox
      .mockReset()
      .mockImplementation(async (_, { buttons }) => ({ response: buttons.indexOf(button) }));
    close();
    await expect.poll(() => showMessageBox.mock.calls.length).toBe(1);
    await new Promise(setImmediate);
  }

  test('asks every time that closing the window or the campaign would lose typing', async () => {
    const [window] = seen.windows;
    const closeCampaign = () => menuItem('Close campaign').click({}, window, {});
    for (const close of [() => window.close(), () => window.close(), closeCampaign]) {
      await answerAfter(close, 'Keep it open');
      expect([window.destroyed, await openPath()]).toEqual([false, path]);
    }
    await answerAfter(closeCampaign, 'Close anyway');
    expect(await openPath()).toBeNull();
    await call('app/open', { path });
  });

  test('has typing saved before the window closes, which no import holds up, then quits', async () => {
    const [window] = seen.windows;
    const files = Array.from({ length: 5000 }, (_, at) => ({ path: `${at}.md`, data: btoa('Dust.') }));
    const importing = call('import/run', { as: 'notes', files });
    const type = () => call('campaign/rename', { name: 'Typed' });
    await vi.waitUntil(async () => (await type()).kind === 'busy', { interval: 1, timeout: 60_000 });
    window.webContents.send.mockImplementation(() => {});
    window.close();
    expect(window.destroyed).toBe(false);
    expect(window.webContents.send).toHaveBeenLastCalledWith('flush');
    expect([await type(), await importing]).toMatchObject([{ ok: true }, { kind: 'cancelled' }]);
    window.webContents.ipc.emit('flushed');
    await expect.poll(() => electron.app.quit.mock.calls.length).toBe(1);
  });
});
