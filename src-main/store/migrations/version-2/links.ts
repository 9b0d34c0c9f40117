import type Database from 'better-sqlite3';

/** The index holds each note's folder, so that a step can tell what a link meant before a move. It is filled as the index is built again. */
export function indexFolders(db: Database.Database): void {
  db.exec(`
ALTER TABLE _records ADD COLUMN folder TEXT NOT NULL DEFAULT '';
CREATE TABLE _captured_links (link TEXT NOT NULL, at INTEGER NOT NULL) STRICT;
`);
}
