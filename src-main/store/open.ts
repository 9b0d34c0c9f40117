import { closeSync, existsSync, fsyncSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { backUpNow } from './backups/make.ts';
import { CampaignFile } from './campaign-file.ts';
import { connect } from './connect.ts';
import { displacedFault, explainFault } from './faults.ts';
import { checkFormat, emptyFile, FORMAT, migrate, versionOf, type Format } from './format.ts';

interface Opening {
  format?: Format;
  /** Carries on an earlier opening, so that what was typed for that one is still accepted. */
  key?: string;
}

/** Opens a campaign file, bringing an old one up to date after a backup, or refuses and leaves it untouched. */
export function openFile(path: string, { format = FORMAT, key }: Opening = {}): CampaignFile {
  const db = connect(path);
  const check = () => checkFormat(db, basename(path), format);
  try {
    check();
    // A rollback journal, not WAL, so that the one file holds every committed change.
    db.pragma('journal_mode = DELETE');
    db.pragma('synchronous = FULL');
    // In kilobytes. The system caches the file too, so more would cost memory and gain little.
    db.pragma('cache_size = -4000');
    if (versionOf(db) < format.length) {
      backUpNow({ path, db }, 'migration');
      migrate(db, format);
    }
    return new CampaignFile(path, db, check, key);
  } catch (error) {
    db.close();
    const fault = explainFault(error, basename(path));
    throw fault ? new Refusal(fault) : error;
  }
}

/** A second connection to an open campaign, for one long transaction. */
export function openAside({ path, place }: CampaignFile): CampaignFile {
  if (place.displacement) throw new Refusal(displacedFault(basename(path)));
  const aside = openFile(path);
  // Changes wait in memory until the commit, because writing any to the file would lock its readers out.
  aside.db.pragma('cache_spill = OFF');
  return aside;
}

/** Has `fill` write a file where there was none. It never overwrites, and if it fails it leaves nothing. */
function writeNew(path: string, fill: () => void): void {
  if (existsSync(path)) throw new Refusal(`${path} already exists. Choose another name.`);
  const descriptor = openSync(path, 'wx');
  try {
    // SQLite would replay a journal left by an earlier file of this name into the new one.
    rmSync(`${path}-journal`, { force: true });
    fill();
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

export function createFile(path: string): CampaignFile {
  const empty = emptyFile(FORMAT);
  const bytes = empty.serialize();
  empty.close();
  writeNew(path, () => writeFileSync(path, bytes));
  return openFile(path);
}

/** Writes an open campaign to a new file, even if its own file has been deleted or cannot be written. */
export function copyFile({ db }: CampaignFile, path: string): void {
  writeNew(path, () => db.prepare('VACUUM INTO ?').run(path));
}
