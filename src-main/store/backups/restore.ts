import { copyFileSync, chmodSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import { realPath } from '#main/files/real-path.ts';
import { writeWhole } from '#main/files/whole.ts';
import { withConnection } from '../connect.ts';
import { checkFormat, FORMAT } from '../format.ts';
import { backUpNow, shelve } from './make.ts';
import { takePicturesBack } from './shared-pictures.ts';
import { backupsOf, isBackup, shelfOf } from './shelf.ts';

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

/** The draft keeps its own permissions, because the original may be read-only. */
function copyInto(draft: string, original: string): void {
  const { mode } = statSync(draft);
  copyFileSync(original, draft);
  chmodSync(draft, mode);
}

/** Fills a draft with a backup as a whole campaign, pictures and all. */
export function copyWhole(backup: string, draft: string, withoutLostPictures = false): void {
  copyInto(draft, backup);
  const lost = takePicturesBack(draft, dirname(realPath(backup)));
  if (lost === 0 || withoutLostPictures) return;
  throw new Refusal(
    `That backup shares its pictures with others, and the "pictures" folder beside it lacks ${counted(lost, 'picture')}. Put that folder beside it, or choose "Restore the rest" among its campaign’s backups.`,
  );
}

/** Keeps what is at `path` as a backup. A file too damaged for SQLite to copy is kept byte for byte. */
function setAside(path: string): string {
  try {
    return withConnection(path, (db) => backUpNow({ path, db }, 'restore'));
  } catch {
    return shelve(path, 'restore', (draft) => copyInto(draft, path));
  }
}

/** Puts a backup in a closed campaign's place. Returns the id of the backup that reverses this, if any. */
export function putBack(path: string, backup: string, withoutLostPictures: boolean): string | null {
  if (isBackup(path)) throw new Refusal('A backup is never replaced. Restore its campaign instead.');
  const target = realPath(path);
  mkdirSync(dirname(target), { recursive: true });
  function fill(draft: string): string | null {
    copyWhole(backup, draft, withoutLostPictures);
    const previous = existsSync(path) ? setAside(path) : null;
    // SQLite would replay the old file's journal into the restored one.
    rmSync(`${target}-journal`, { force: true });
    return previous;
  }
  return writeWhole(target, fill, { replace: true });
}
