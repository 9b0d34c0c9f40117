import Database from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';
import { APPLICATION_ID, schema } from './schema/index.ts';

/** The SQL that takes a file to each version from the one before. The first makes version 1 from nothing. */
export type Format = readonly string[];

/** A released entry is never edited. A change to the tables is a new entry at the end. */
export const FORMAT: Format = [schema];

export function versionOf(db: Database.Database): number {
  return Number(db.pragma('user_version', { simple: true }));
}

/** Brings a file up to date, a transaction a version. Undo steps hold rows in their old shape, so they go. */
export function migrate(db: Database.Database, format: Format): void {
  for (const [from, sql] of format.entries()) {
    db.transaction(() => {
      if (versionOf(db) !== from) return;
      db.exec(sql).exec('DELETE FROM _step_rows; DELETE FROM _steps');
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${from + 1}`);
    }).immediate();
  }
}

function layoutOf(db: Database.Database): string {
  return JSON.stringify(db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all());
}

const layouts = new Map<string, string>();

function layoutMadeBy(format: Format): string {
  const sql = format.join(';');
  let layout = layouts.get(sql);
  if (layout === undefined) {
    const db = new Database(':memory:').exec(sql);
    layouts.set(sql, (layout = layoutOf(db)));
    db.close();
  }
  return layout;
}

/** Refuses a file whose tables are not exactly its version's, so that no planted trigger or view can ever run. */
export function checkFormat(db: Database.Database, name: string, format: Format): void {
  const version = versionOf(db);
  if (version > format.length)
    throw new Refusal(`${name} was saved by a newer Muster. Update Muster to open it.`);
  if (version < 1 || layoutOf(db) !== layoutMadeBy(format.slice(0, version))) {
    throw new Refusal(
      `${name} was altered outside Muster, so it is not safe to open. Restore a backup of it.`,
    );
  }
}
