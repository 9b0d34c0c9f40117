export const print = `
-- Printed on fillable sheets, to tell this campaign's from another's.
CREATE TABLE _identity (uuid TEXT NOT NULL) STRICT;
INSERT INTO _identity VALUES (lower(hex(randomblob(16))));

-- What each sheet said when it was last printed. Undo cannot take paper back.
CREATE TABLE _printed (
  kind TEXT NOT NULL,
  subjectId TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  PRIMARY KEY (kind, subjectId)
) STRICT;

CREATE TABLE _fonts (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

CREATE TABLE accepted_changes (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  sheet TEXT NOT NULL,
  change TEXT NOT NULL
) STRICT;
CREATE INDEX accepted_changes_sheet ON accepted_changes (sheet);

CREATE TABLE handout_gifts (
  id INTEGER PRIMARY KEY,
  noteId INTEGER NOT NULL,
  characterId INTEGER NOT NULL,
  sessionId INTEGER,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX handout_gifts_note ON handout_gifts (noteId);
CREATE INDEX handout_gifts_character ON handout_gifts (characterId);
CREATE INDEX handout_gifts_session ON handout_gifts (sessionId);
`;
