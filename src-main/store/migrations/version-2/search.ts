import type Database from 'better-sqlite3';

/** SQL cannot fold words, so this leaves a row that has Muster build the index afresh when it opens the file. */
export function widenSearch(db: Database.Database): void {
  db.exec(`
CREATE TABLE _parts (id INTEGER PRIMARY KEY, ownerId INTEGER NOT NULL, text TEXT NOT NULL) STRICT;
CREATE INDEX _parts_owner ON _parts (ownerId);

CREATE TABLE _stale_index (since INTEGER NOT NULL) STRICT;
INSERT INTO _stale_index SELECT 2 FROM _records LIMIT 1;
`);
}
