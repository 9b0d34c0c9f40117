export const sessions = `
CREATE TABLE missions (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  outcome TEXT,
  team TEXT NOT NULL,
  report TEXT NOT NULL,
  deleted INTEGER NOT NULL,
  briefing TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY,
  number INTEGER NOT NULL,
  title TEXT NOT NULL,
  date TEXT NOT NULL,
  state TEXT NOT NULL,
  worldDate TEXT NOT NULL,
  missionId INTEGER,
  attendance TEXT NOT NULL,
  recapShared INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  recap TEXT NOT NULL
) STRICT;
CREATE INDEX sessions_number ON sessions (number);
CREATE INDEX sessions_state ON sessions (state, number);

CREATE TABLE log_lines (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER NOT NULL,
  at TEXT NOT NULL,
  sourceId INTEGER,
  shared INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX log_lines_session ON log_lines (sessionId);

CREATE TABLE awards (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER NOT NULL,
  missionId INTEGER,
  currency TEXT NOT NULL,
  amount INTEGER NOT NULL,
  reason TEXT NOT NULL,
  absence TEXT NOT NULL,
  shares TEXT NOT NULL
) STRICT;
CREATE INDEX awards_session ON awards (sessionId);

CREATE TABLE replacements (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  successorId INTEGER NOT NULL,
  sessionId INTEGER,
  handedBack INTEGER NOT NULL,
  passed TEXT NOT NULL
) STRICT;

CREATE TABLE retcons (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER NOT NULL,
  date TEXT NOT NULL,
  reason TEXT NOT NULL,
  summary TEXT NOT NULL
) STRICT;
`;
