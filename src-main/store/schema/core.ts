/** Tables whose names start with an underscore are outside history: undo never touches them. */
export const core = `
CREATE TABLE _sequence (last INTEGER NOT NULL) STRICT;
INSERT INTO _sequence VALUES (0);

CREATE TABLE _steps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  label TEXT NOT NULL,
  at TEXT NOT NULL,
  mergeKey TEXT,
  undone INTEGER NOT NULL DEFAULT 0,
  bytes INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE _step_rows (
  step INTEGER NOT NULL,
  tbl TEXT NOT NULL,
  rowId INTEGER NOT NULL,
  saved TEXT,
  UNIQUE (step, tbl, rowId)
) STRICT;

CREATE TABLE settings (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, value TEXT NOT NULL) STRICT;

CREATE TABLE homebrew (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  entryId TEXT NOT NULL,
  entry TEXT NOT NULL,
  UNIQUE (kind, entryId)
) STRICT;

CREATE TABLE overrides (
  id INTEGER PRIMARY KEY,
  subjectId INTEGER NOT NULL,
  problem TEXT NOT NULL,
  reason TEXT NOT NULL,
  date TEXT NOT NULL
) STRICT;
CREATE INDEX overrides_subject ON overrides (subjectId);

CREATE TABLE ledger (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  currency TEXT NOT NULL,
  amount INTEGER NOT NULL,
  kind TEXT NOT NULL,
  reason TEXT NOT NULL,
  sessionId INTEGER,
  date TEXT NOT NULL,
  citesId INTEGER
) STRICT;
CREATE INDEX ledger_holder ON ledger (holderId, currency, amount, sessionId);
CREATE INDEX ledger_session ON ledger (sessionId, holderId);
CREATE INDEX ledger_cites ON ledger (citesId) WHERE citesId IS NOT NULL;
`;
