import Database from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';
import { toVersion2 } from './migrations/version-2/index.ts';
import { APPLICATION_ID, schema } from './schema/index.ts';

/** Takes a file to a version from the one before. It uses SQL alone, and none of the code that later versions change. */
export type Migration = (db: Database.Database) => void;

/** A migration for each version. The first makes version 1 from nothing. */
export type Format = readonly Migration[];

function toVersion1(db: Database.Database): void {
  db.exec(schema);
}

/** A released entry is never edited. A change to the tables is a new entry at the end. */
export const FORMAT: Format = [toVersion1, toVersion2];

export function versionOf(db: Database.Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Brings a file up to date, a transaction a version. Undo steps hold rows in their old shape, so they go. */
export function migrate(db: Database.Database, format: Format): void {
  for (const [from, migration] of format.entries()) {
    db.transaction(() => {
      if (versionOf(db) !== from) return;
      migration(db);
      db.exec('DELETE FROM _step_rows; DELETE FROM _steps');
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${from + 1}`);
    }).immediate();
  }
}

function layoutOf(db: Database.Database): string {
  return JSON.stringify(db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all());
}

/** An empty file of the last of these versions, in memory. */
export function emptyFile(format: Format): Database.Database {
  const db = new Database(':memory:');
  migrate(db, format);
  return db;
}

const layouts = new WeakMap<Format, string[]>();

function layoutAt(format: Format, version: number): string {
  const known = layouts.get(format) ?? [];
  layouts.set(format, known);
  if (known[version] === undefined) {
    const db = emptyFile(format.slice(0, version));
    known[version] = layoutOf(db);
    db.close();
  }
  return known[version];
}

/** Refuses a file whose tables are not exactly its version's, so that no planted trigger or view can ever run. */
export function checkFormat(db: Database.Database, name: string, format: Format): void {
  const version = versionOf(db);
  if (version > format.length)
    throw new Refusal(`${name} was saved by a newer Muster. Update Muster to open it.`);
  if (version < 1 || layoutOf(db) !== layoutAt(format, version)) {
    throw new Refusal(
      `${name} was altered outside Muster, so it is not safe to open. Restore a backup of it.`,
    );
  }
}
