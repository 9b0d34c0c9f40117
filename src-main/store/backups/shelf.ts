import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { backupReasons, type Backup, type BackupReason } from '#shared/backups.ts';
import { dataFolder } from '#main/files/data-folder.ts';

const BACKUP_NAME = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(${Object.keys(backupReasons).join('|')})\.muster$`,
);

/** The folder of a campaign's backups. It goes by the path alone, so it is found when the file is unreadable. */
export function shelfOf(path: string): string {
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 8);
  return dataFolder('backups', `${basename(path, '.muster').slice(0, 50)}-${hash}`);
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
