import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Desktop } from '#shared/desktop.ts';
import type { Change } from '#shared/protocol.ts';

/** Each saves some typing, and says whether any is left unsaved. */
const flushes: (() => Promise<boolean | undefined>)[] = [];

const desktop: Desktop = {
  ask: (call) => ipcRenderer.invoke('ask', call),
  onChange: (listener) => void ipcRenderer.on('change', (_, change: Change) => listener(change)),
  onHelp: (listener) => void ipcRenderer.on('help', () => listener()),
  onClosing: (flush, isHeldUp) =>
    void flushes.push(() =>
      flush().then(
        () => isHeldUp?.(),
        () => true,
      ),
    ),
  saveFile: (file) => ipcRenderer.invoke('saveFile', file),
  openForPrinting: (file) => ipcRenderer.invoke('openForPrinting', file),
  choosePath: (wanted) => ipcRenderer.invoke('choosePath', wanted),
};
contextBridge.exposeInMainWorld('desktop', desktop);

ipcRenderer.on('flush', () => {
  void Promise.all(flushes.map((flush) => flush())).then((heldUp) =>
    heldUp.includes(true) ? ipcRenderer.send('flushed', 'unsaved') : ipcRenderer.send('flushed'),
  );
});
ipcRenderer.on('go', (_, address: string) => (location.hash = address));

// A campaign dropped anywhere opens. Any other file is left to the page.
addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener(
  'drop',
  (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file?.name.endsWith('.muster')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void ipcRenderer.invoke('open', webUtils.getPathForFile(file));
  },
  { capture: true },
);
