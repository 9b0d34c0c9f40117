export const encounters = `
CREATE TABLE encounters (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  missionId INTEGER,
  sessionId INTEGER,
  deleted INTEGER NOT NULL,
  setup TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;

CREATE TABLE fights (
  id INTEGER PRIMARY KEY,
  encounterId INTEGER NOT NULL,
  control TEXT NOT NULL,
  replaces TEXT,
  result TEXT,
  sessionId INTEGER,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX fights_encounter ON fights (encounterId);

CREATE TABLE fight_steps (
  id INTEGER PRIMARY KEY,
  fightId INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  move TEXT NOT NULL,
  control TEXT NOT NULL,
  seed TEXT NOT NULL,
  lines TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;
CREATE INDEX fight_steps_fight ON fight_steps (fightId);
`;
