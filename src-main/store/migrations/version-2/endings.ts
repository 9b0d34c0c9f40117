import type Database from 'better-sqlite3';

/** A mission that ended in version 1 has no row here, and keeps what its ending gave. */
export function storeEndings(db: Database.Database): void {
  db.exec(`
CREATE TABLE endings (
  id INTEGER PRIMARY KEY,
  missionId INTEGER NOT NULL,
  sessionId INTEGER,
  absence TEXT NOT NULL,
  stakes TEXT NOT NULL,
  survivors TEXT NOT NULL,
  refills TEXT NOT NULL,
  healings TEXT NOT NULL
) STRICT;

CREATE TABLE late_entries (
  id INTEGER PRIMARY KEY,
  endingId INTEGER NOT NULL,
  since INTEGER NOT NULL
) STRICT;
`);
}
