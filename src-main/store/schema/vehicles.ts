export const vehicles = `
CREATE TABLE vehicles (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  modelId TEXT,
  pilotId INTEGER,
  destroyed INTEGER NOT NULL,
  deleted INTEGER NOT NULL,
  choices TEXT NOT NULL,
  customised TEXT NOT NULL,
  mounts TEXT NOT NULL,
  damage TEXT NOT NULL,
  crew TEXT NOT NULL,
  notes TEXT NOT NULL
) STRICT;
CREATE INDEX vehicles_pilot ON vehicles (pilotId);

CREATE TABLE damage_changes (
  id INTEGER PRIMARY KEY,
  vehicleId INTEGER NOT NULL,
  part TEXT NOT NULL,
  was INTEGER NOT NULL,
  became INTEGER NOT NULL,
  sessionId INTEGER,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX damage_changes_vehicle ON damage_changes (vehicleId);
CREATE INDEX damage_changes_session ON damage_changes (sessionId);

CREATE TABLE loadouts (
  id INTEGER PRIMARY KEY,
  vehicleId INTEGER NOT NULL,
  name TEXT NOT NULL,
  weapons TEXT NOT NULL,
  missionId INTEGER,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX loadouts_vehicle ON loadouts (vehicleId);
`;
