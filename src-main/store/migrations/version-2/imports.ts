import type Database from 'better-sqlite3';

export function rememberImports(db: Database.Database): void {
  db.exec(`
CREATE TABLE imports (
  id INTEGER PRIMARY KEY,
  subjectId INTEGER NOT NULL,
  identity TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  stated TEXT NOT NULL
) STRICT;
CREATE INDEX imports_subject ON imports (subjectId);
CREATE INDEX imports_identity ON imports (identity);
CREATE INDEX imports_fingerprint ON imports (fingerprint);
`);
}
