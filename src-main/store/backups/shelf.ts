import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { backupReasons, type Backup, type BackupReason } from '#shared/backups.ts';
import { Refusal } from '#shared/refusal.ts';
import { dataFolder, dataPath } from '#main/files/data-folder.ts';
import { realPath } from '#main/files/real-path.ts';

const BACKUP_NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(${Object.keys(backupReasons).join('|')})\.muster$`,
);
const SHELF_NAME = /-[\da-f]{8}$/;

function shelfName(path: string): string {
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 8);
  return `${basename(path, '.muster').slice(0, 50)}-${hash}`;
}

/** The folder of a campaign's backups. It goes by the path alone, so it is found when the file is unreadable. */
export function shelfOf(path: string): string {
  return dataFolder('backups', shelfName(path));
}

export function backupId(at: Date, reason: BackupReason): string {
  return `${at.toISOString().replaceAll(':', '-')}-${reason}.muster`;
}

/** Newest first. */
export function backupsOf(path: string): Backup[] {
  return readdirSync(shelfOf(path))
    .sort()
    .reverse()
    .flatMap((id) => {
      const parts = BACKUP_NAME.exec(id);
      return parts ? [{ id, at: parts.slice(1, 4).join(':'), reason: parts[4] as BackupReason }] : [];
    });
}

/** Whether a path leads to a backup on its shelf, in this data folder or any other. */
export function isBackup(path: string): boolean {
  const real = realPath(path);
  return BACKUP_NAME.test(basename(real)) && SHELF_NAME.test(dirname(real));
}

/** 0.1.0 opens a backup as it does any campaign, and so gives it backups of its own. */
export function wasWorkedIn(backup: string): boolean {
  return [backup, realPath(backup)]
    .map((path) => dataPath('backups', shelfName(path)))
    .some((shelf) => existsSync(shelf) && readdirSync(shelf).length > 0);
}

function holdsBackup(folder: string): boolean {
  return existsSync(folder) && readdirSync(folder).some((name) => BACKUP_NAME.test(name));
}

/** Refuses a place among the backups of any data folder, where a file could replace one, or be thinned out as one. */
export function checkOffShelves(path: string): void {
  const real = realPath(path);
  const shelves = realPath(dataPath('backups'));
  const isShelf = (folder: string) =>
    SHELF_NAME.test(folder) && (dirname(folder) === shelves || holdsBackup(folder));
  if (isBackup(real) || isShelf(dirname(real)) || isShelf(join(real, '..', '..')))
    throw new Refusal(`${path} is among Muster’s backups, so nothing was written. Choose another folder.`);
}
