import { app, BrowserWindow, dialog, ipcMain, protocol, session } from 'electron';
import { resolve } from 'node:path';
import type { PathWanted } from '#shared/desktop.ts';
import { EVERYTHING, type Call, type FileResult } from '#shared/protocol.ts';
import { reopenLastCampaign } from '#main/api/app/opening.ts';
import { dispatch } from '#main/api/dispatch.ts';
import { watchCampaign } from '#main/api/watch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { packagePath } from '#main/files/resources.ts';
import { answer, callSchema } from '../audiences.ts';
import { siteFor } from '../site.ts';
import { choosePath, openForPrinting, saveFile, showFailure } from './dialogs.ts';
import { setMenu } from './menu.ts';
import { isWithin, SCHEME } from './origins.ts';
import { flushTyping, mayClose, openGmWindow } from './windows.ts';

const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen'];
const CLOSING_CALLS = ['app/open', 'app/close'];

const workspace = new Workspace();
let window: BrowserWindow | undefined;
/** Given on the command line, after the program and any unpackaged app's folder, or by macOS before it is ready. */
let firstPath = process.argv.filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 1 : 2];

async function perform(call: Call): Promise<void> {
  if (window && !CLOSING_CALLS.includes(call.name)) await flushTyping(window);
  else if (window && !(await mayClose(window))) return;
  const reply = await dispatch(workspace, call);
  if (!reply.ok) dialog.showErrorBox('Muster', reply.error);
}

function open(path: string): Promise<void> {
  return perform({ name: 'app/open', input: { path } });
}

/** Work that fails is answered with nothing, which the page takes as it would a cancelled dialog. */
function answerGm<Argument>(channel: string, work: (argument: Argument) => Promise<unknown>): void {
  ipcMain.handle(channel, ({ senderFrame }, argument: Argument) =>
    isWithin('gm', senderFrame?.url) ? work(argument).catch(showFailure) : null,
  );
}

async function start(): Promise<void> {
  const gmSite = siteFor(workspace, 'gm');
  const playersSite = siteFor(workspace, 'players');
  protocol.handle(SCHEME, (request) => (isWithin('gm', request.url) ? gmSite : playersSite).fetch(request));
  ipcMain.handle('ask', async ({ senderFrame }, call: string) => {
    const audience = isWithin('gm', senderFrame?.url) ? 'gm' : 'players';
    return JSON.stringify(await answer(workspace, audience, callSchema.parse(JSON.parse(call))));
  });
  session.defaultSession.setPermissionCheckHandler((_, permission) => PERMISSIONS.includes(permission));
  session.defaultSession.setPermissionRequestHandler((_, permission, grant) =>
    grant(PERMISSIONS.includes(permission)),
  );

  // Linux has no defaults for it.
  app.setAboutPanelOptions({
    applicationName: 'Muster',
    applicationVersion: app.getVersion(),
    iconPath: packagePath('resources/icon.png'),
  });

  if (firstPath === undefined) reopenLastCampaign(workspace);
  else await open(firstPath);

  const gm = (window = openGmWindow());
  // An import would refuse the typing that is saved on closing.
  gm.prependListener('close', () => workspace.stopJobs());
  gm.on('closed', () => app.quit());
  answerGm('open', open);
  answerGm('choosePath', (wanted: PathWanted) => choosePath(gm, wanted));
  answerGm('saveFile', (file: FileResult) => saveFile(gm, file));
  answerGm('openForPrinting', openForPrinting);

  function refreshMenus(): void {
    setMenu(gm, (call) => void perform(call), workspace.file !== null);
    // The list in the Dock's menu or the taskbar's.
    if (workspace.file) app.addRecentDocument(workspace.file.path);
  }
  refreshMenus();
  const stopListening = workspace.listen((change) => {
    for (const { webContents } of BrowserWindow.getAllWindows()) webContents.send('change', change);
    if (change.tables.includes(EVERYTHING)) refreshMenus();
  });
  const stopWatching = watchCampaign(workspace);
  app.on('will-quit', () => {
    stopListening();
    stopWatching();
    workspace.show(null);
  });
}

if (app.requestSingleInstanceLock({ path: firstPath && resolve(firstPath) })) {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // The installer's `appId`, by which the taskbar matches the window to its shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('org.muster.app');
  // A session downloads a dictionary for each of its languages, even if no window checks spelling.
  app.on('session-created', (created) => created.setSpellCheckerLanguages([]));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    if (window) void open(path);
    else firstPath = path;
  });
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    const { path } = data as { path?: string };
    if (path) void open(path);
    if (window?.isMinimized()) window.restore();
    window?.focus();
  });
  // Not awaited: Electron is not ready until this module has finished loading.
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      showFailure(error);
      // Left running with no window, it would hold the lock against every later start.
      app.exit(1);
    });
} else {
  app.quit();
}
