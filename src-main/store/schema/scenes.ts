export const scenes = `
CREATE TABLE scenes (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER NOT NULL,
  position INTEGER NOT NULL,
  title TEXT NOT NULL,
  state TEXT NOT NULL,
  path TEXT NOT NULL,
  shared INTEGER NOT NULL,
  castIds TEXT NOT NULL,
  tableIds TEXT NOT NULL,
  clockIds TEXT NOT NULL,
  handoutIds TEXT NOT NULL,
  encounterIds TEXT NOT NULL,
  rewards TEXT NOT NULL,
  logLineId INTEGER,
  deleted INTEGER NOT NULL,
  readAloud TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX scenes_session ON scenes (sessionId);
CREATE INDEX scenes_state ON scenes (state);

CREATE TABLE scene_checks (
  id INTEGER PRIMARY KEY,
  sceneId INTEGER NOT NULL,
  text TEXT NOT NULL,
  attempts TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX scene_checks_scene ON scene_checks (sceneId);

CREATE TABLE clocks (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  segments INTEGER NOT NULL,
  filled INTEGER NOT NULL,
  shared INTEGER NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;

CREATE TABLE timeline_events (
  id INTEGER PRIMARY KEY,
  sessionId INTEGER,
  position INTEGER NOT NULL,
  worldDate TEXT NOT NULL,
  name TEXT NOT NULL,
  shared INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
`;
