import envPaths from 'env-paths';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

/** Where Muster keeps what belongs to no campaign: backups and preferences. It is made if need be. */
export function dataFolder(...inside: string[]): string {
  const folder = resolve(process.env.MUSTER_HOME ?? envPaths('muster', { suffix: '' }).data, ...inside);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
