import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { Call } from '#shared/protocol.ts';
import { recentCampaigns } from '#main/api/app/recent.ts';
import { choosePath, showFailure } from './dialogs.ts';
import { showPlayerWindow } from './windows.ts';

const SEPARATOR = { type: 'separator' } as const;

/** Sets the menu bar. Call it again when the recent campaigns may have changed. */
export function setMenu(window: BrowserWindow, perform: (call: Call) => void, enabled: boolean): void {
  const open = (path: string | null) => path !== null && perform({ name: 'app/open', input: { path } });
  const calling = (name: string) => ({ enabled, click: () => perform({ name }) });
  const showing = (address: string) => ({ enabled, click: () => window.webContents.send('go', address) });
  const recent = recentCampaigns.get().map(({ name, path }) => ({
    // A lone ampersand would mark the next letter as a shortcut.
    label: name.replaceAll('&', '&&'),
    click: () => open(path),
  }));
  const isMac = process.platform === 'darwin';
  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        { label: 'New campaign…', accelerator: 'CmdOrCtrl+N', ...calling('app/close') },
        {
          label: 'Open…',
          accelerator: 'CmdOrCtrl+O',
          click: () => void choosePath(window, 'campaign').then(open, showFailure),
        },
        { label: 'Open recent', enabled: recent.length > 0, submenu: recent },
        {
          label: 'Close campaign',
          accelerator: 'CmdOrCtrl+W',
          enabled,
          // Both windows have this menu. Pressed in the players', the keys close only that.
          click: (_, focused, { triggeredByAccelerator }) =>
            triggeredByAccelerator && focused && focused !== window
              ? focused.close()
              : perform({ name: 'app/close' }),
        },
        SEPARATOR,
        { label: 'Print…', accelerator: 'CmdOrCtrl+P', ...showing('#/print') },
        { label: 'Backups', ...showing('#/backups') },
        { label: 'Settings', accelerator: 'CmdOrCtrl+,', ...showing('#/settings') },
        ...(isMac ? [] : [SEPARATOR, { role: 'quit' } as const]),
      ],
    },
    { role: 'editMenu' },
    {
      label: '&Campaign',
      submenu: [
        { label: 'Undo the last step', ...calling('history/undo') },
        { label: 'Redo the last step', ...calling('history/redo') },
        { label: 'History', ...showing('#/history') },
        SEPARATOR,
        {
          label: 'Player window',
          accelerator: 'CmdOrCtrl+Shift+P',
          enabled,
          click: () => showPlayerWindow(window),
        },
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        // The role's own Plus needs Shift on most keyboards.
        { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        { role: 'toggleDevTools' },
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      role: 'help',
      submenu: [
        {
          label: 'Keyboard shortcuts',
          accelerator: 'F1',
          enabled,
          click: () => window.webContents.send('help'),
        },
        { role: 'about', visible: !isMac },
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
