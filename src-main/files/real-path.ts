import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

function linkAt(path: string): string | null {
  try {
    return readlinkSync(path);
  } catch {
    return null;
  }
}

/** Where a path leads, through every link, whether or not there is anything there yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOOP') throw error;
  }
  if (dirname(path) === path) return path;
  const folder = realPath(dirname(path));
  const link = linkAt(path);
  return link === null ? join(folder, basename(path)) : realPath(resolve(folder, link));
}
