import { copyFileSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { withConnection } from '../connect.ts';
import { checkFormat, FORMAT } from '../format.ts';
import { backUpNow, shelve, syncToDisk } from './make.ts';
import { backupsOf, shelfOf } from './shelf.ts';

/** The file of one of a campaign's backups, if it is sound. */
export function soundBackup(path: string, id: string): string {
  if (!backupsOf(path).some((backup) => backup.id === id))
    throw new Refusal('That backup is no longer there.');
  const backup = join(shelfOf(path), id);
  try {
    withConnection(backup, (db) => {
      checkFormat(db, 'That backup', FORMAT);
      if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new Error('It failed its check.');
    });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('That backup is damaged. Try an earlier one.');
  }
  return backup;
}

/** Keeps what is at `path` as a backup. A file too damaged for SQLite to copy is kept byte for byte. */
function setAside(path: string): string {
  try {
    return withConnection(path, (db) => backUpNow({ path, db }, 'restore'));
  } catch {
    return shelve(path, 'restore', (draft) => copyFileSync(path, draft));
  }
}

/** Puts a backup in a closed campaign's place. Returns the id of the backup that reverses this, if any. */
export function putBack(path: string, backup: string): string | null {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = `${target}.restoring`;
  mkdirSync(dirname(target), { recursive: true });
  try {
    copyFileSync(backup, draft);
    syncToDisk(draft);
    const previous = existsSync(path) ? setAside(path) : null;
    // SQLite would replay the old file's journal into the restored one.
    rmSync(`${target}-journal`, { force: true });
    renameSync(draft, target);
    return previous;
  } finally {
    rmSync(draft, { force: true });
  }
}
