export const characters = `
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  contact TEXT NOT NULL,
  notes TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;

CREATE TABLE characters (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  kind TEXT NOT NULL,
  playerId INTEGER,
  leaderId INTEGER,
  groupName TEXT NOT NULL,
  draft INTEGER NOT NULL,
  veteran INTEGER NOT NULL,
  shared INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  portrait TEXT,
  kitFrom TEXT,
  build TEXT NOT NULL,
  goals TEXT NOT NULL,
  bio TEXT NOT NULL,
  story TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX characters_kind ON characters (kind);
CREATE INDEX characters_leader ON characters (leaderId);

CREATE TABLE advances (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  target TEXT NOT NULL,
  steps INTEGER NOT NULL,
  label TEXT NOT NULL,
  ledgerId INTEGER,
  sessionId INTEGER,
  refunded INTEGER NOT NULL
) STRICT;
CREATE INDEX advances_character ON advances (characterId);
CREATE INDEX advances_ledger ON advances (ledgerId);
CREATE INDEX advances_session ON advances (sessionId);

CREATE TABLE feature_uses (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  featureId TEXT NOT NULL,
  sessionId INTEGER,
  used INTEGER NOT NULL
) STRICT;
CREATE INDEX feature_uses_character ON feature_uses (characterId);

CREATE TABLE condition_changes (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  track TEXT NOT NULL,
  level TEXT NOT NULL,
  sessionId INTEGER,
  reason TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX condition_changes_character ON condition_changes (characterId);
CREATE INDEX condition_changes_track ON condition_changes (track);
`;
