export const sessions = `
CREATE TABLE missions (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  outcome TEXT,
  team TEXT NOT NULL,
  deleted INTEGER NOT NULL,
  briefing TEXT NOT NULL
) STRICT;

CREATE TABLE sessions (
  id INTEGER PRIMARY KEY,
  number INTEGER NOT NULL,
  title TEXT NOT NULL,
  date TEXT NOT NULL,
  state TEXT NOT NULL,
  missionId INTEGER,
  attendance TEXT NOT NULL,
  recapShared INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  recap TEXT NOT NULL
) STRICT;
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
`;
