import Database from 'better-sqlite3';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { APPLICATION_ID } from './schema/index.ts';

const APPLICATION_ID_OFFSET = 68;

/** Marks a backup whose pictures are kept beside it, so that no Muster takes it for a whole campaign. */
export const SHARING_ID = APPLICATION_ID + 1;

/** Reads the header as bytes, because SQLite itself may write to another program's database on opening it. */
export function kindOfFile(path: string): 'whole' | 'sharing' | null {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return null;
  const id = Buffer.alloc(4);
  const descriptor = openSync(path, 'r');
  readSync(descriptor, id, { position: APPLICATION_ID_OFFSET });
  closeSync(descriptor);
  if (id.readInt32BE() === SHARING_ID) return 'sharing';
  return id.readInt32BE() === APPLICATION_ID ? 'whole' : null;
}

/**
 * A connection that trusts nothing in the file. Use it only on a file that `kindOfFile` knows. Closing any
 * descriptor of a file drops the process's locks on it, so one that is open already is not looked at again.
 */
export function connectAgain(path: string): Database.Database {
  return new Database(path, { fileMustExist: true, timeout: 5000 }).exec(
    'PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON',
  );
}

/** The same, or a refusal if the file is not Muster's. */
export function connect(path: string): Database.Database {
  if (!statSync(path, { throwIfNoEntry: false }))
    throw new Refusal(`There is no campaign at ${path}. It may have been moved or deleted.`);
  if (!kindOfFile(path))
    throw new Refusal(`${basename(path)} is not a Muster campaign, or is too damaged to recognise.`);
  return connectAgain(path);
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
