import type Database from 'better-sqlite3';

/** It starts empty: the vehicles that a campaign has already were all added by the GM. */
export function addKitVehicles(db: Database.Database): void {
  db.exec(`
CREATE TABLE kit_vehicles (
  id INTEGER PRIMARY KEY,
  characterId INTEGER NOT NULL,
  vehicleId INTEGER NOT NULL,
  modelId TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
`);
}
