import { fileURLToPath } from 'node:url';

/** A path inside the installed package. This module is two folders deep both as source and when built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(/* @vite-ignore */ `../../${path}`, import.meta.url));
}
