export const equipment = `
CREATE TABLE possessions (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  itemId TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  worn INTEGER NOT NULL,
  source TEXT NOT NULL,
  missionId INTEGER,
  requestId INTEGER,
  roundsSpent INTEGER NOT NULL,
  note TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX possessions_holder ON possessions (holderId);
CREATE INDEX possessions_mission ON possessions (missionId) WHERE missionId IS NOT NULL;
CREATE INDEX possessions_request ON possessions (requestId) WHERE requestId IS NOT NULL;

CREATE TABLE item_events (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  itemId TEXT NOT NULL,
  kind TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  sessionId INTEGER,
  ledgerId INTEGER,
  requestId INTEGER,
  note TEXT NOT NULL
) STRICT;
CREATE INDEX item_events_holder ON item_events (holderId);
CREATE INDEX item_events_request ON item_events (requestId) WHERE requestId IS NOT NULL;
CREATE INDEX item_events_ledger ON item_events (ledgerId) WHERE ledgerId IS NOT NULL;

CREATE TABLE shopping_lines (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  itemId TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX shopping_lines_holder ON shopping_lines (holderId);
`;
