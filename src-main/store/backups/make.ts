import type Database from 'better-sqlite3';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupReason } from '#shared/backups.ts';
import { Refusal } from '#shared/refusal.ts';
import { writeWhole, writeWholeMeanwhile } from '#main/files/whole.ts';
import { dropUnsharedPictures, sharePictures } from './shared-pictures.ts';
import { backupId, backupsOf, isBackup, shelfOf, wasWorkedIn } from './shelf.ts';
import { surplus } from './thinning.ts';

interface Source {
  path: string;
  db: Database.Database;
}

/** As 0.1.0 names them, with no word of who is writing. */
const UNOWNED_DRAFT = /^[\da-f-]{36}\.draft/;
/** Some file systems keep times no finer than this. */
const CLOCK_MILLISECONDS = 2000;

function tidy(path: string): void {
  const shelf = shelfOf(path);
  const going = [
    ...surplus(backupsOf(path), Date.now()).map(({ id }) => id),
    ...readdirSync(shelf).filter((name) => UNOWNED_DRAFT.test(name)),
  ].map((name) => join(shelf, name));
  try {
    for (const file of going) if (!wasWorkedIn(file)) rmSync(file, { force: true });
    dropUnsharedPictures(shelf);
  } catch {
    // The backup itself is made. What is busy or unreadable stays until the next one.
  }
}

function newId(path: string, reason: BackupReason): string {
  if (isBackup(path)) throw new Refusal('This is a backup already. Use "Save as" to make a campaign of it.');
  let at = Date.now();
  while (existsSync(join(shelfOf(path), backupId(new Date(at), reason)))) at++;
  return backupId(new Date(at), reason);
}

/** Shelves whatever `write` writes as a backup of the campaign at `path`, and returns its id. */
export function shelve(path: string, reason: BackupReason, write: (draft: string) => void): string {
  const id = newId(path, reason);
  writeWhole(join(shelfOf(path), id), write);
  tidy(path);
  return id;
}

/** Makes a backup that is a whole file, before anything else can happen. Call it outside any transaction. */
export function backUpNow({ path, db }: Source, reason: BackupReason): string {
  return shelve(path, reason, (draft) => db.prepare('VACUUM INTO ?').run(draft));
}

/** Makes a routine backup, which shares its pictures, a few pages at a time while the app carries on. */
export async function backUpMeanwhile({ path, db }: Source, reason: BackupReason): Promise<void> {
  await writeWholeMeanwhile(join(shelfOf(path), newId(path, reason)), async (draft) => {
    await db.backup(draft);
    await sharePictures(draft);
  });
  tidy(path);
}

/** The same, if the file has changed since the last backup. */
export async function backUpIfChanged(source: Source, reason: BackupReason, atMostEvery = 0): Promise<void> {
  const { path } = source;
  if (isBackup(path)) return;
  const last = Date.parse(backupsOf(path)[0]?.at ?? '1970');
  const sinceLast = Date.now() - last;
  // A last backup dated in the future says only that the clock was wrong.
  if (sinceLast >= 0 && (sinceLast < atMostEvery || statSync(path).ctimeMs + CLOCK_MILLISECONDS < last))
    return;
  await backUpMeanwhile(source, reason);
}
