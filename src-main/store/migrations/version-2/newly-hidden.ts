import type Database from 'better-sqlite3';

/** SQL cannot find secrets, so this leaves a row that has Muster list the newly hidden ones when it opens the file. */
export function askForNewlyHidden(db: Database.Database): void {
  db.exec(`
CREATE TABLE _newly_hidden (key TEXT PRIMARY KEY, recordId INTEGER NOT NULL, tableName TEXT NOT NULL) STRICT;

CREATE TABLE _unsurveyed (since INTEGER NOT NULL) STRICT;
INSERT INTO _unsurveyed SELECT 2 FROM _sequence WHERE last > 0;
`);
}
