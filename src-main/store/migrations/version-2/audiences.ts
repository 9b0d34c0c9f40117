import type Database from 'better-sqlite3';

/** In version 1 a note with no recipients was for everyone. */
export function storeAudiences(db: Database.Database): void {
  db.exec(`
ALTER TABLE notes ADD COLUMN audience TEXT NOT NULL DEFAULT 'everyone';
UPDATE notes SET audience = 'only' WHERE recipients <> '[]';
`);
}

/** What the player screen shows leaves the settings, which undo and exports cover. It starts empty. */
export function takePlayerScreenOutOfHistory(db: Database.Database): void {
  db.exec(`
DELETE FROM settings WHERE name = 'playerScreen';
CREATE TABLE _player_screen (shown TEXT NOT NULL, inFile TEXT NOT NULL) STRICT;
`);
}
