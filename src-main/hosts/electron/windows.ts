import { BrowserWindow, Menu, nativeTheme, screen, shell, type Rectangle } from 'electron';
import { z } from 'zod';
import { preference } from '#main/files/preference.ts';
import { packagePath } from '#main/files/resources.ts';
import type { Audience } from '../site.ts';
import { homeOf, isWithin } from './origins.ts';

const FLUSH_MILLISECONDS = 3000;

const savedSize = preference(
  'window',
  z.object({ width: z.int(), height: z.int(), maximized: z.boolean() }),
  {
    width: 1366,
    height: 800,
    maximized: false,
  },
);

let playerWindow: BrowserWindow | null = null;

function leaveApp(url: string): void {
  if (/^(https?|mailto):/.test(url)) void shell.openExternal(url);
}

function openWindow(audience: Audience, bounds: Partial<Rectangle>): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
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
      // It would download dictionaries.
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

/** Has the page save whatever is being typed. A page that has hung is not waited for. */
export function flushTyping({ webContents }: BrowserWindow): Promise<void> {
  return new Promise((resolve) => {
    webContents.ipc.once('flushed', () => resolve());
    setTimeout(resolve, FLUSH_MILLISECONDS);
    webContents.send('flush');
  });
}

export function openGmWindow(): BrowserWindow {
  const { width, height, maximized } = savedSize.get();
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = openWindow('gm', {
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
  });
  if (maximized) window.maximize();
  window.once('close', (event) => {
    event.preventDefault();
    const { width, height } = window.getNormalBounds();
    savedSize.set({ width, height, maximized: window.isMaximized() });
    void flushTyping(window).then(() => window.isDestroyed() || window.close());
  });
  return window;
}
