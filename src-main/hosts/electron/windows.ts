import {
  BrowserWindow,
  Menu,
  nativeTheme,
  screen,
  shell,
  type BrowserWindowConstructorOptions,
} from 'electron';
import { packagePath } from '#main/files/resources.ts';
import type { Audience } from '../audiences.ts';
import { confirmLoss, showFailure } from './dialogs.ts';
import { homeOf, isWithin } from './origins.ts';

const FLUSH_MILLISECONDS = 3000;

let playerWindow: BrowserWindow | null = null;

function leaveApp(url: string): void {
  if (/^(https?|mailto):/.test(url)) shell.openExternal(url).catch(showFailure);
}

function openWindow(audience: Audience, placement: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...placement,
    name: audience,
    minWidth: 800,
    minHeight: 500,
    title: 'Muster',
    autoHideMenuBar: audience === 'players',
    icon: packagePath('resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1a1c19' : '#f4f2ea',
    webPreferences: {
      preload: packagePath('out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => {
    if (isWithin(audience, event.url)) return;
    event.preventDefault();
    leaveApp(event.url);
  });
  window.webContents.setWindowOpenHandler(({ url }) => {
    if (url === `${homeOf('gm')}players`) showPlayerWindow(window);
    else leaveApp(url);
    return { action: 'deny' };
  });
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    if (isEditable || selectionText)
      Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  void window.loadURL(homeOf(audience));
  return window;
}

/** It fills a second display if there is one. */
export function showPlayerWindow(gmWindow: BrowserWindow): void {
  if (playerWindow) return playerWindow.show();
  const gmDisplay = screen.getDisplayMatching(gmWindow.getBounds());
  const other = screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id);
  playerWindow = openWindow('players', other?.bounds ?? { width: 1280, height: 720 });
  playerWindow.setFullScreen(other !== undefined);
  playerWindow.on('closed', () => (playerWindow = null));
}

/** Has the page save whatever is being typed. False if some is not saved, or the page has hung. */
export function flushTyping({ webContents }: BrowserWindow): Promise<boolean> {
  const { ipc } = webContents;
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(null, 'hung'), FLUSH_MILLISECONDS);
    function settle(_event: unknown, trouble?: string): void {
      clearTimeout(timer);
      ipc.off('flushed', settle);
      resolve(trouble === undefined);
    }
    ipc.on('flushed', settle);
    webContents.send('flush');
  });
}

/** Saves whatever is being typed before its campaign closes, and asks the GM if that cannot be done. */
export async function mayClose(window: BrowserWindow): Promise<boolean> {
  return (await flushTyping(window)) || window.isDestroyed() || confirmLoss(window);
}

function guardTyping(window: BrowserWindow): void {
  let state: 'open' | 'saving' | 'closing' = 'open';
  async function closeIfSafe(): Promise<void> {
    state = 'saving';
    const isSafe = await mayClose(window);
    state = isSafe ? 'closing' : 'open';
    if (isSafe && !window.isDestroyed()) window.close();
  }
  window.on('close', (event) => {
    if (state === 'closing') return;
    event.preventDefault();
    if (state === 'open') void closeIfSafe();
  });
  // Windows shuts down without closing the window first.
  window.on('query-session-end', () => void flushTyping(window));
}

export function openGmWindow(): BrowserWindow {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = openWindow('gm', {
    width: Math.min(1366, room.width),
    height: Math.min(800, room.height),
    windowStatePersistence: true,
  });
  guardTyping(window);
  return window;
}
