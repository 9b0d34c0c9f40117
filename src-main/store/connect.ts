import Database from 'better-sqlite3';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { APPLICATION_ID } from './schema/index.ts';

const APPLICATION_ID_OFFSET = 68;

/** Reads the header as bytes, because SQLite itself may write to another program's database on opening it. */
function isCampaign(path: string): boolean {
  const id = Buffer.alloc(4);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, id, { position: APPLICATION_ID_OFFSET });
  closeSync(descriptor);
  return id.readInt32BE() === APPLICATION_ID;
}

/** A connection that trusts nothing in the file. */
export function connect(path: string): Database.Database {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`There is no campaign at ${path}. It may have been moved or deleted.`);
  if (!stats.isFile() || !isCampaign(path)) {
    throw new Refusal(`${basename(path)} is not a Muster campaign, or is too damaged to recognise.`);
  }
  return new Database(path, { fileMustExist: true, timeout: 5000 }).exec(
    'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON',
  );
}

/** Connects for the length of `work`. */
export function withConnection<T>(path: string, work: (db: Database.Database) => T): T {
  const db = connect(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}
