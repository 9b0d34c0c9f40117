import type Database from 'better-sqlite3';

export function storeWhoMadeSteps(db: Database.Database): void {
  db.exec(`ALTER TABLE _steps ADD COLUMN madeBy TEXT NOT NULL DEFAULT 'gm'`);
}
