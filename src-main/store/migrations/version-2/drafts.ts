import type Database from 'better-sqlite3';

export function keepDrafts(db: Database.Database): void {
  db.exec('CREATE TABLE _drafts (key TEXT PRIMARY KEY, fields TEXT NOT NULL) STRICT');
}
