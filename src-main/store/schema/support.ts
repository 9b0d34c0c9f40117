export const support = `
CREATE TABLE support_requests (
  id INTEGER PRIMARY KEY,
  characterId INTEGER,
  what TEXT NOT NULL,
  supportId TEXT,
  itemId TEXT,
  quantity INTEGER NOT NULL,
  note TEXT NOT NULL,
  sessionId INTEGER,
  missionId INTEGER,
  decision TEXT NOT NULL,
  reason TEXT NOT NULL,
  uses INTEGER,
  ledgerId INTEGER,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX support_requests_mission ON support_requests (missionId);
CREATE INDEX support_requests_session ON support_requests (sessionId);
CREATE INDEX support_requests_decision ON support_requests (decision);

CREATE TABLE support_calls (
  id INTEGER PRIMARY KEY,
  requestId INTEGER NOT NULL,
  characterId INTEGER,
  sessionId INTEGER,
  variant TEXT,
  target TEXT NOT NULL,
  turns TEXT,
  spent TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX support_calls_request ON support_calls (requestId);
CREATE INDEX support_calls_session ON support_calls (sessionId);

CREATE TABLE support_pleas (
  id INTEGER PRIMARY KEY,
  missionId INTEGER NOT NULL,
  characterId INTEGER NOT NULL,
  rollId INTEGER NOT NULL
) STRICT;
`;
