import type { Desktop } from '#shared/desktop.ts';
import type { Call, Change, FileResult, Reply } from '#shared/protocol.ts';

/** All that the renderer needs from whatever is hosting it: the Electron window or a browser. */
export interface Host {
  /** Never rejects: a lost connection is a failed reply. A `FileResult` arrives with its bytes. */
  send(call: Call): Promise<Reply>;
  /** The same for a screen's queries, by a way that is many times quicker than a request but carries no file. */
  ask(call: Call): Promise<Reply>;
  /** The address of a query whose result is a file, for an `<img>`. */
  urlOf(call: Call): string;
  onChange(listener: (change: Change) => void): void;
  /** `flush` runs before the window closes, to save whatever is being typed. While `isHeldUp`, the GM is asked first. */
  onClosing(flush: () => Promise<void>, isHeldUp: () => boolean): void;
  /** Asks where to put a file, or downloads it. False if the GM cancelled or it failed. */
  saveFile(file: FileResult): Promise<boolean>;
  /** Opens a PDF where it can be printed. False if it failed. */
  openForPrinting(file: FileResult): Promise<boolean>;
  /** A browser has no dialog that gives a path. */
  choosePath?: Desktop['choosePath'];
  /** Nor has it a Help menu. */
  onHelp?: Desktop['onHelp'];
}
