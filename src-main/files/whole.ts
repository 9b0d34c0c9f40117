// Everything is written under a draft's name, and gets its own only once it is whole.
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { draftIn, removeDraft } from './drafts.ts';

export type Contents = string | Uint8Array;

interface Writing {
  /** Without this, the write fails if anything has the name. */
  replace?: boolean;
  /** By default, that of the file which it replaces. */
  mode?: number;
}

const OWNER_MAY_WRITE = 0o600;

function syncToDisk(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** The GM knows a file by its own name, and not by its draft's. */
function blaming(path: string, draft: string, error: unknown): unknown {
  const fault = error as NodeJS.ErrnoException;
  if (fault.path?.startsWith(draft)) fault.path = path;
  return error;
}

function begin(draft: string, path: string, { mode }: Writing): void {
  mode ??= statSync(path, { throwIfNoEntry: false })?.mode;
  writeFileSync(draft, '', { flag: 'wx', mode: mode === undefined ? undefined : mode | OWNER_MAY_WRITE });
}

/** A rename replaces whatever it finds, and a link never does. */
function claim(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    // A memory stick has no links. If the name is taken, this fails too.
    writeFileSync(path, '', { flag: 'wx' });
    renameSync(draft, path);
  }
}

function publish(draft: string, path: string, { replace }: Writing): void {
  syncToDisk(draft, 'r+');
  if (replace) renameSync(draft, path);
  else claim(draft, path);
  try {
    syncToDisk(dirname(path), 'r');
  } catch {
    // Windows and some network disks cannot flush a folder.
  }
}

/** `fill` writes an empty draft, which becomes `path` once it is on the disk. */
export function writeWhole<T>(path: string, fill: (draft: string) => T, writing: Writing = {}): T {
  const draft = draftIn(dirname(path));
  try {
    begin(draft, path, writing);
    const result = fill(draft);
    publish(draft, path, writing);
    return result;
  } catch (error) {
    throw blaming(path, draft, error);
  } finally {
    removeDraft(draft);
  }
}

/** The same, for a new file and a `fill` that lets the app carry on. */
export async function writeWholeMeanwhile(
  path: string,
  fill: (draft: string) => Promise<void>,
): Promise<void> {
  const draft = draftIn(dirname(path));
  try {
    begin(draft, path, {});
    await fill(draft);
    publish(draft, path, {});
  } catch (error) {
    throw blaming(path, draft, error);
  } finally {
    removeDraft(draft);
  }
}

/** If one entry cannot be moved, those before it go back. */
function moveEntries(from: string, to: string): void {
  const moved: string[] = [];
  try {
    for (const name of readdirSync(from)) {
      renameSync(join(from, name), join(to, name));
      moved.push(name);
    }
  } catch (error) {
    for (const name of moved) renameSync(join(to, name), join(from, name));
    throw error;
  }
}

/**
 * Fills a new or empty folder with all of these files or, if any write fails, with none. They are not flushed: that
 * takes many seconds for thousands, and what a power cut spoils replaced nothing and can be written again.
 */
export function writeWholeFolder(path: string, files: Map<string, Contents>): void {
  // A folder that is there already is kept: it may be a disk's root, or where a terminal is.
  const isThere = existsSync(path);
  const draft = draftIn(isThere ? path : dirname(path));
  try {
    mkdirSync(draft, { recursive: true });
    for (const [within, contents] of files) {
      mkdirSync(dirname(join(draft, within)), { recursive: true });
      writeFileSync(join(draft, within), contents, { flag: 'wx' });
    }
    if (isThere) moveEntries(draft, path);
    else renameSync(draft, path);
  } catch (error) {
    throw blaming(path, draft, error);
  } finally {
    removeDraft(draft);
  }
}
