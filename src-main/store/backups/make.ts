import type Database from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupReason } from '#shared/backups.ts';
import { backupId, backupsOf, shelfOf } from './shelf.ts';
import { surplus } from './thinning.ts';

interface Source {
  path: string;
  db: Database.Database;
}

const DRAFT = '.draft';
const ABANDONED_MILLISECONDS = 3_600_000;
/** Some file systems keep times no finer than this. */
const CLOCK_MILLISECONDS = 2000;

export function syncToDisk(path: string): void {
  const descriptor = openSync(path, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

function tidy(path: string): void {
  const shelf = shelfOf(path);
  const now = Date.now();
  for (const { id } of surplus(backupsOf(path), now)) rmSync(join(shelf, id), { force: true });
  for (const name of readdirSync(shelf).filter((name) => name.includes(DRAFT))) {
    const written = statSync(join(shelf, name), { throwIfNoEntry: false })?.mtimeMs ?? now;
    if (now - written > ABANDONED_MILLISECONDS) rmSync(join(shelf, name), { force: true });
  }
}

/** A backup is written under a draft's name, and gets its own only once it is whole and on the disk. */
function draftFor(path: string, reason: BackupReason): { draft: string; keep: () => string } {
  const draft = join(shelfOf(path), randomUUID() + DRAFT);
  const id = backupId(new Date(), reason);
  function keep(): string {
    syncToDisk(draft);
    renameSync(draft, join(shelfOf(path), id));
    tidy(path);
    return id;
  }
  return { draft, keep };
}

/** Shelves whatever `write` writes as a backup of the campaign at `path`, and returns its id. */
export function shelve(path: string, reason: BackupReason, write: (draft: string) => void): string {
  const { draft, keep } = draftFor(path, reason);
  try {
    write(draft);
    return keep();
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Backs up before anything else can happen. Call it outside any transaction. */
export function backUpNow({ path, db }: Source, reason: BackupReason): string {
  return shelve(path, reason, (draft) => db.prepare('VACUUM INTO ?').run(draft));
}

/** Backs up a few pages at a time, while the app carries on. */
export async function backUpMeanwhile({ path, db }: Source, reason: BackupReason): Promise<void> {
  const { draft, keep } = draftFor(path, reason);
  try {
    await db.backup(draft);
    keep();
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The same, if the file has changed since the last backup. */
export async function backUpIfChanged(source: Source, reason: BackupReason, atMostEvery = 0): Promise<void> {
  const { path } = source;
  const last = Date.parse(backupsOf(path)[0]?.at ?? '1970');
  const sinceLast = Date.now() - last;
  // A last backup dated in the future says only that the clock was wrong.
  if (sinceLast >= 0 && (sinceLast < atMostEvery || statSync(path).ctimeMs + CLOCK_MILLISECONDS < last))
    return;
  await backUpMeanwhile(source, reason);
}
