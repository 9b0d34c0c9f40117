// Pictures and fonts are most of a campaign's size and never change, so routine backups keep one copy between
// them: a file each, named by its digest, which stands in the backup in place of the bytes.
import type Database from 'better-sqlite3';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { writeWhole } from '#main/files/whole.ts';
import { connect, kindOfFile, SHARING_ID, withConnection } from '../connect.ts';
import { APPLICATION_ID } from '../schema/index.ts';

const TABLES = ['_pictures', '_fonts'];
/** Below this, a backup that can be copied anywhere is worth more than the room saved. */
const WORTH_SHARING_BYTES = 2_000_000;
/** A backup that another process is still making lists its pictures nowhere yet, but has just touched them. */
const IN_USE_MILLISECONDS = 86_400_000;
/** A draft that goes wrong is thrown away, and one that goes right is flushed once, at the end. */
function treatAsDraft(db: Database.Database): void {
  db.unsafeMode(true).exec('PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -4000');
}

interface Stored {
  table: string;
  row: number;
  /** Of the picture or font. A picture has a row for each of its sizes. */
  hash: string;
}

const poolOf = (shelf: string): string => join(shelf, 'pictures');
const digestOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

function rowsIn<Columns>(db: Database.Database, columns: string): (Stored & Columns)[] {
  const each = TABLES.map(
    (table) => `SELECT '${table}' AS "table", rowid AS row, hash, ${columns} FROM ${table}`,
  );
  return db.prepare(each.join(' UNION ALL ')).all() as (Stored & Columns)[];
}

function sharedBy(db: Database.Database): (Stored & { digest: string })[] {
  const isSharing = db.pragma('application_id', { simple: true }) === SHARING_ID;
  return isSharing ? rowsIn(db, 'lower(hex(bytes)) AS digest') : [];
}

function read(path: string): Buffer | null {
  return existsSync(path) ? readFileSync(path) : null;
}

/** It is compared and not just found, so each backup mends any copy that has been damaged. */
function keep(pool: string, bytes: Buffer): string {
  const digest = digestOf(bytes);
  const path = join(pool, digest);
  if (!read(path)?.equals(bytes)) writeWhole(path, (draft) => writeFileSync(draft, bytes), { replace: true });
  utimesSync(path, new Date(), new Date());
  return digest;
}

/** Moves the pictures out of a backup's draft, one at a time, while the app carries on. */
export async function sharePictures(draft: string): Promise<void> {
  const db = connect(draft);
  try {
    const rows = rowsIn<{ length: number }>(db, 'length(bytes) AS length');
    if (rows.reduce((sum, { length }) => sum + length, 0) < WORTH_SHARING_BYTES) return;
    const pool = poolOf(dirname(draft));
    mkdirSync(pool, { recursive: true });
    treatAsDraft(db);
    for (const { table, row } of rows) {
      const bytes = db.prepare(`SELECT bytes FROM ${table} WHERE rowid = ?`).pluck().get(row) as Buffer;
      db.prepare(`UPDATE ${table} SET bytes = unhex(?) WHERE rowid = ?`).run(keep(pool, bytes), row);
      await setImmediate();
    }
    db.exec(`PRAGMA application_id = ${SHARING_ID}; VACUUM`);
  } finally {
    db.close();
  }
}

/** Puts the pictures back in a copy of one of a shelf's backups. Returns how many were lost and left out. */
export function takePicturesBack(copy: string, shelf: string): number {
  return withConnection(copy, (db) => {
    const lost = new Set<string>();
    const shared = sharedBy(db);
    if (shared.length === 0) return 0;
    treatAsDraft(db);
    for (const { table, row, hash, digest } of shared) {
      const path = join(poolOf(shelf), digest);
      const bytes = read(path);
      if (bytes && digestOf(bytes) === digest) {
        db.prepare(`UPDATE ${table} SET bytes = ? WHERE rowid = ?`).run(bytes, row);
      } else {
        // With the damaged copy gone, the list of backups counts it as lost.
        if (bytes) rmSync(path);
        db.prepare(`DELETE FROM ${table} WHERE hash = ?`).run(hash);
        lost.add(hash);
      }
    }
    db.pragma(`application_id = ${APPLICATION_ID}`);
    return lost.size;
  });
}

function pooled(shelf: string): string[] {
  return existsSync(poolOf(shelf)) ? readdirSync(poolOf(shelf)) : [];
}

/** Null for a backup that is a whole file. */
export function sharingOf(db: Database.Database, shelf: string): { lostPictures: number } | null {
  const shared = sharedBy(db);
  if (shared.length === 0) return null;
  const there = new Set(pooled(shelf));
  return {
    lostPictures: new Set(shared.filter(({ digest }) => !there.has(digest)).map(({ hash }) => hash)).size,
  };
}

/** Removes the pictures that no backup on a shelf needs, whatever it is named. It throws, and removes none, if one cannot be read. */
export function dropUnsharedPictures(shelf: string): void {
  const pathOf = (digest: string) => join(poolOf(shelf), digest);
  const idle = pooled(shelf).filter(
    (digest) => Date.now() - statSync(pathOf(digest)).mtimeMs > IN_USE_MILLISECONDS,
  );
  if (idle.length === 0) return;
  const sharing = readdirSync(shelf)
    .map((name) => join(shelf, name))
    .filter((backup) => kindOfFile(backup) === 'sharing');
  const needed = new Set(
    sharing.flatMap((backup) => withConnection(backup, sharedBy)).map(({ digest }) => digest),
  );
  for (const digest of idle) if (!needed.has(digest)) rmSync(pathOf(digest), { force: true });
}
