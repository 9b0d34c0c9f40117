import type Database from 'better-sqlite3';

/**
 * A request or an encounter with no mission now joins one, unless it is kept outside. Kept outside are requests that
 * were ruled on without one, and whatever was given none after a mission that is still going was planned.
 */
export function storeWhatIsOutsideMissions(db: Database.Database): void {
  db.exec(`
ALTER TABLE support_requests ADD COLUMN outsideMissions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE encounters ADD COLUMN outsideMissions INTEGER NOT NULL DEFAULT 0;
ALTER TABLE support_calls ADD COLUMN fightId INTEGER;

UPDATE support_requests SET outsideMissions = 1
WHERE decision <> 'pending' AND coalesce(missionId, 0) NOT IN (SELECT id FROM missions WHERE NOT deleted)
  OR missionId IS NULL AND id > (SELECT min(id) FROM missions WHERE state <> 'ended' AND NOT deleted);
UPDATE encounters SET outsideMissions = 1
WHERE missionId IS NULL AND id > (SELECT min(id) FROM missions WHERE state <> 'ended' AND NOT deleted);
`);
}
