export const notebook = `
CREATE TABLE notes (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  folder TEXT NOT NULL,
  tags TEXT NOT NULL,
  aliases TEXT NOT NULL,
  shared INTEGER NOT NULL,
  closed INTEGER NOT NULL,
  style TEXT NOT NULL,
  byline TEXT NOT NULL,
  stamp TEXT NOT NULL,
  recipients TEXT NOT NULL,
  picture TEXT,
  deleted INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX notes_listing ON notes (deleted, folder, name COLLATE NOCASE, kind, tags, shared, closed);
CREATE INDEX notes_kind ON notes (kind, deleted, closed);

CREATE TABLE pins (
  id INTEGER PRIMARY KEY,
  mapId INTEGER NOT NULL,
  x REAL NOT NULL,
  y REAL NOT NULL,
  text TEXT NOT NULL,
  shared INTEGER NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX pins_map ON pins (mapId);

CREATE TABLE _pictures (
  hash TEXT NOT NULL,
  size TEXT NOT NULL,
  mime TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  bytes BLOB NOT NULL,
  UNIQUE (hash, size)
) STRICT;
`;
