import { lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import type { Folder } from './vault.ts';

/** Refuses a path that holds anything, since an export never replaces or mixes with what is there. */
export function checkFree(path: string, wanted: 'file' | 'folder'): void {
  const there = lstatSync(path, { throwIfNoEntry: false });
  if (!there || (wanted === 'folder' && there.isDirectory() && readdirSync(path).length === 0)) return;
  throw new Refusal(`${path} is already there, and an export never replaces anything. Name a new ${wanted}.`);
}

export function writeNew(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { flag: 'wx' });
}

export function writeFolder(path: string, folder: Folder): void {
  mkdirSync(path, { recursive: true });
  for (const [within, contents] of folder) writeNew(join(path, within), contents);
}
