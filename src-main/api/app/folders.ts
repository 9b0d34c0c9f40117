import { existsSync, mkdirSync, opendirSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { preference } from '#main/files/preference.ts';
import { safeFileName } from '#shared/file-name.ts';
import { byName } from '#shared/names.ts';

const chosenFolder = preference('campaign-folder', z.string().nullable(), null);

/** A folder may be there and yet be closed to Muster, by its permissions or a Mac's privacy settings. */
function canList(folder: string): boolean {
  try {
    opendirSync(folder).closeSync();
    return true;
  } catch {
    return false;
  }
}

/** The folder, or the nearest one above it that Muster may look in. */
export function nearestOpenFolder(folder: string): string {
  return canList(folder) || dirname(folder) === folder ? folder : nearestOpenFolder(dirname(folder));
}

/** Where new campaigns go: wherever the last one went, or at first a folder of their own. */
export function usualFolder(): string {
  const chosen = chosenFolder.get();
  if (chosen !== null && canList(chosen)) return chosen;
  const documents = join(homedir(), 'Documents');
  return join(canList(documents) ? documents : homedir(), 'Muster');
}

/** A path for a new campaign file in a folder, which is made if need be. It is numbered if the name is taken. */
export function freePath(folder: string, name: string): string {
  mkdirSync(folder, { recursive: true });
  chosenFolder.set(folder);
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${safeFileName(name)}${copy > 1 ? ` ${copy}` : ''}.muster`);
    if (!existsSync(path)) return path;
  }
}

export interface Listing {
  folder: string;
  parent: string | null;
  entries: { name: string; path: string; isFolder: boolean }[];
}

function isFolder(entry: Dirent, path: string): boolean {
  return entry.isDirectory() || (entry.isSymbolicLink() && existsSync(path) && statSync(path).isDirectory());
}

/** The folders and campaigns in a folder, or in the nearest one above it that exists. */
export function listFolder(folder: string): Listing {
  const parent = dirname(folder) === folder ? null : dirname(folder);
  if (parent !== null && !(existsSync(folder) && statSync(folder).isDirectory())) return listFolder(parent);
  const entries = readdirSync(folder, { withFileTypes: true })
    .map((entry) => {
      const path = join(folder, entry.name);
      return { name: entry.name, path, isFolder: isFolder(entry, path) };
    })
    .filter(({ name, isFolder }) => !name.startsWith('.') && (isFolder || name.endsWith('.muster')))
    .sort((a, b) => Number(a.isFolder) - Number(b.isFolder) || byName(a, b));
  return { folder, parent, entries };
}
