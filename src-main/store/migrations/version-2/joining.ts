import type Database from 'better-sqlite3';

export function storeWhoJoinedWhen(db: Database.Database): void {
  db.exec('');
}
