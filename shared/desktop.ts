import type { Change, FileResult } from './protocol.ts';

export type PathWanted = 'campaign' | 'folder';

/** What the Electron preload gives the page, as `window.desktop`. */
export interface Desktop {
  /** A `Call` and its `Reply`, each as JSON. */
  ask: (call: string) => Promise<string>;
  onChange: (listener: (change: Change) => void) => void;
  /** The GM chose Keyboard shortcuts in the Help menu. */
  onHelp: (listener: () => void) => void;
  /** `flush` saves whatever is being typed. If it `isHeldUp` even then, the GM is asked before it is lost. */
  onClosing: (flush: () => Promise<void>, isHeldUp?: () => boolean) => void;
  saveFile: (file: FileResult) => Promise<boolean>;
  openForPrinting: (file: FileResult) => Promise<boolean>;
  /** Asks in a native dialog. Null if it was cancelled. */
  choosePath: (wanted: PathWanted) => Promise<string | null>;
}
