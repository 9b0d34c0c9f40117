import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

/** As much of Electron as the shell uses. Like the real one, it refuses most things until it is ready. */
export function fakeElectron(folder) {
  const ready = Promise.withResolvers();
  const seen = { isReady: false, windows: [], schemes: [], errors: [], channels: new Map() };

  function afterReady(work) {
    return (...args) => {
      if (!seen.isReady) throw new Error('Electron is not ready yet.');
      return work(...args);
    };
  }

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => seen.windows.filter((window) => !window.destroyed);
    destroyed = false;
    webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      send: vi.fn((channel) => channel === 'flush' && this.webContents.ipc.emit('flushed')),
      setWindowOpenHandler: (handler) => (this.openWindow = handler),
    });
    constructor(options) {
      super();
      this.options = options;
      afterReady(() => seen.windows.push(this))();
    }
    loadURL = async (url) => (this.url = url);
    getBounds = () => ({ x: 0, y: 0, width: 1111, height: 700 });
    isMinimized = () => false;
    isDestroyed = () => this.destroyed;
    focus = vi.fn();
    setFullScreen = vi.fn();
    close() {
      const event = { preventDefault: vi.fn() };
      this.emit('close', event);
      if (event.preventDefault.mock.calls.length > 0) return;
      this.destroyed = true;
      this.emit('closed');
    }
  }

  const displays = [0, 1].map((id) => ({
    id,
    bounds: { x: id * 1920, y: 0, width: 1920, height: 1080 },
    workAreaSize: { width: 1920, height: 1040 },
  }));
  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    requestSingleInstanceLock: () => true,
    whenReady: () => ready.promise,
    getVersion: () => '1.2.3',
    setAboutPanelOptions: (about) => (seen.about = about),
    getPath: () => folder,
    addRecentDocument: vi.fn(),
    setAppUserModelId: vi.fn(),
    quit: vi.fn(() => app.emit('will-quit')),
  });
  const electron = {
    app,
    BrowserWindow,
    dialog: {
      showErrorBox: (_, text) => seen.errors.push(text),
      showMessageBox: vi.fn(),
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
    },
    ipcMain: { handle: (channel, answer) => seen.channels.set(channel, answer) },
    Menu: {
      buildFromTemplate: (template) => template,
      setApplicationMenu: afterReady((menu) => (seen.menu = menu)),
    },
    nativeTheme: { shouldUseDarkColors: false },
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        if (seen.isReady) throw new Error('Schemes must be registered before Electron is ready.');
        seen.schemes.push(...schemes);
      },
      handle: afterReady((_, handler) => (seen.fetch = (url, init) => handler(new Request(url, init)))),
    },
    screen: {
      getPrimaryDisplay: afterReady(() => displays[0]),
      getDisplayMatching: () => displays[0],
      getAllDisplays: () => displays,
    },
    session: {
      defaultSession: {
        setSpellCheckerLanguages: (languages) => (seen.languages = languages),
        setPermissionCheckHandler: afterReady((handler) => (seen.checkPermission = handler)),
        setPermissionRequestHandler: afterReady((handler) => (seen.requestPermission = handler)),
      },
    },
    shell: { openExternal: vi.fn(async () => {}), openPath: vi.fn(async () => '') },
  };
  function becomeReady() {
    seen.isReady = true;
    app.emit('session-created', electron.session.defaultSession);
    ready.resolve();
  }
  return { electron, seen, becomeReady };
}
