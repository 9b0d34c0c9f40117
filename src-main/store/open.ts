import Database from 'better-sqlite3';
import { closeSync, existsSync, openSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { CampaignFile } from './campaign-file.ts';
import { APPLICATION_ID, FORMAT_VERSION, schema } from './schema/index.ts';

function connect(path: string): Database.Database {
  const db = new Database(path, { fileMustExist: true, timeout: 5000 });
  db.pragma('trusted_schema = OFF');
  return db;
}

/** A rollback journal, not WAL, so that the one file holds every committed change. */
function start(path: string, db: Database.Database): CampaignFile {
  db.pragma('journal_mode = DELETE');
  db.pragma('synchronous = FULL');
  return new CampaignFile(path, db);
}

function layoutOf(db: Database.Database): string {
  return JSON.stringify(db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all());
}

function expectedLayout(): string {
  const db = new Database(':memory:').exec(schema);
  const layout = layoutOf(db);
  db.close();
  return layout;
}

function checkFormat(db: Database.Database, name: string): void {
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new Refusal(`${name} is not a Muster campaign.`);
  }
  if (Number(db.pragma('user_version', { simple: true })) > FORMAT_VERSION) {
    throw new Refusal(`${name} was saved by a newer Muster. Update Muster to open it.`);
  }
  if (layoutOf(db) !== expectedLayout()) {
    throw new Refusal(`${name} was altered outside Muster, so it is not safe to open. Use a backup of it.`);
  }
}

/** Makes an empty campaign file. It never overwrites. */
export function createFile(path: string): CampaignFile {
  if (existsSync(path)) throw new Refusal(`${path} already exists. Choose another name.`);
  closeSync(openSync(path, 'wx'));
  const db = connect(path);
  db.transaction(() => {
    db.exec(schema);
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${FORMAT_VERSION}`);
  })();
  return start(path, db);
}

/** Opens a campaign file, or refuses and leaves it untouched. */
export function openFile(path: string): CampaignFile {
  if (!existsSync(path)) throw new Refusal(`There is no campaign at ${path}.`);
  const db = connect(path);
  try {
    checkFormat(db, basename(path));
    return start(path, db);
  } catch (error) {
    db.close();
    throw error;
  }
}
