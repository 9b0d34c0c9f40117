import type Database from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { draftIn, removeDraft } from '#main/files/drafts.ts';
import { backUpNow } from './backups/make.ts';
import { copyWhole } from './backups/restore.ts';
import { isBackup } from './backups/shelf.ts';
import { CampaignFile } from './campaign-file.ts';
import { connect, connectAgain, SHARING_ID } from './connect.ts';
import { displacedFault, explainFault, READ_ONLY } from './faults.ts';
import { checkFormat, FORMAT, migrate, versionOf, type Format } from './format.ts';
import { ReadOnlyCopy } from './read-only-copy.ts';

interface Opening {
  format?: Format;
  /** Carries on an earlier opening, so that what was typed for that one is still accepted. */
  key?: string;
}

function configure(db: Database.Database): void {
  // A rollback journal, not WAL, so that the one file holds every committed change.
  db.pragma('journal_mode = DELETE');
  // Deleting the journal is the commit, and only EXTRA flushes that. A Mac's disk obeys only a full flush.
  db.pragma('synchronous = EXTRA');
  db.pragma('fullfsync = ON');
  // In kilobytes. The system caches the file too, so more would cost memory and gain little.
  db.pragma('cache_size = -4000');
}

/** Tries a write and takes it back, since that needs both the file and a journal in its folder. */
function isWritable(db: Database.Database): boolean {
  try {
    db.exec(`BEGIN IMMEDIATE; PRAGMA user_version = ${versionOf(db)}`);
    return true;
  } catch (error) {
    if (READ_ONLY.test((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
}

function whyReadOnly(path: string, db: Database.Database, format: Format): string | null {
  if (isBackup(path) || db.pragma('application_id', { simple: true }) === SHARING_ID)
    return 'This is a backup, so it cannot be changed. Use "Save as" to work in a copy of it.';
  if (versionOf(db) === format.length || isWritable(db)) return null;
  return `${basename(path)} or its folder is read-only, so it cannot be changed. Allow writing and open it again, or use "Save as".`;
}

function openCopy(path: string, reason: string, format: Format): CampaignFile {
  const copy = draftIn(tmpdir());
  let db: Database.Database | undefined;
  try {
    writeFileSync(copy, '', { flag: 'wx', mode: 0o600 });
    copyWhole(path, copy);
    db = connect(copy);
    migrate(db, format);
    return new ReadOnlyCopy(path, db, reason);
  } catch (error) {
    db?.close();
    removeDraft(copy);
    throw error;
  }
}

function openThrough(db: Database.Database, path: string, { format = FORMAT, key }: Opening): CampaignFile {
  const check = () => checkFormat(db, basename(path), format);
  try {
    check();
    const reason = whyReadOnly(path, db, format);
    if (reason !== null) {
      db.close();
      return openCopy(path, reason, format);
    }
    configure(db);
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

/**
 * Opens a campaign file, bringing an old one up to date after a backup, or refuses and leaves it untouched.
 * A backup opens for reading only, as does an old file that cannot be written.
 */
export function openFile(path: string, opening: Opening = {}): CampaignFile {
  return openThrough(connect(path), path, opening);
}

/** A second connection to an open campaign, for one long transaction. */
export function openAside(file: CampaignFile): CampaignFile {
  if (file instanceof ReadOnlyCopy) throw new Refusal(file.reason);
  if (file.place.displacement) throw new Refusal(displacedFault(basename(file.path)));
  const aside = openThrough(connectAgain(file.path), file.path, {});
  // Changes wait in memory until the commit, because writing any to the file would lock its readers out.
  aside.db.pragma('cache_spill = OFF');
  return aside;
}
