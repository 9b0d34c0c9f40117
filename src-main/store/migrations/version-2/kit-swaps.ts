import type Database from 'better-sqlite3';

/** What a change of template could not take back, and the vehicles that it did, for a change back to find. */
export function rememberKitSwaps(db: Database.Database): void {
  db.exec(`
CREATE TABLE kit_owed (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  itemId TEXT NOT NULL,
  quantity INTEGER NOT NULL
) STRICT;

ALTER TABLE kit_vehicles ADD COLUMN fittings TEXT NOT NULL DEFAULT '[]';
ALTER TABLE kit_vehicles ADD COLUMN takenBack INTEGER NOT NULL DEFAULT 0;
`);
}
