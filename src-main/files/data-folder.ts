import envPaths from 'env-paths';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** Where Muster keeps what belongs to no campaign: backups and preferences. */
export function dataPath(...inside: string[]): string {
  return resolve(process.env.MUSTER_HOME || envPaths('muster', { suffix: '' }).data, ...inside);
}

/** The same, for a folder, which is made if need be. */
export function dataFolder(...inside: string[]): string {
  const folder = dataPath(...inside);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
