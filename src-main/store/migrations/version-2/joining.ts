import type Database from 'better-sqlite3';

const SESSION_NUMBER = 'coalesce((SELECT number FROM sessions WHERE sessions.id = sessionId), 0)';

const IN_PLAY = `SELECT id FROM characters WHERE kind = 'pc' AND NOT draft AND NOT deleted AND 'active' = coalesce(
  (SELECT level FROM condition_changes WHERE characterId = characters.id AND track = 'status' AND NOT deleted
   ORDER BY ${SESSION_NUMBER} DESC, id DESC LIMIT 1), 'active')`;

const WAS_FINISHED = `(NOT draft OR kitFrom IS NOT NULL
  OR id IN (SELECT holderId FROM ledger WHERE kind = 'opening') OR id IN (SELECT characterId FROM advances)
  OR id IN (SELECT value FROM sessions, json_each(attendance)))`;

/** Version 1 went by ids: a character missed every session up to the last one played that is older than they are. */
export function storeWhoJoinedWhen(db: Database.Database): void {
  db.exec(`
    ALTER TABLE characters ADD COLUMN joined TEXT;
    UPDATE characters SET joined = json_object('afterId', (
      SELECT id FROM sessions WHERE NOT deleted AND state <> 'planned' AND id < characters.id
      ORDER BY number DESC LIMIT 1), 'guestAt', json('[]'))
    WHERE kind = 'pc' AND ${WAS_FINISHED}`);
}

/**
 * Version 1 ticked, as a planned session began, whoever was younger than it, or everyone if nobody was ticked. A
 * mission's team stayed as it was, which is what having no list of those left out means.
 */
export function storeWhoIsLeftOut(db: Database.Database): void {
  const unticked = `(${IN_PLAY}) WHERE id NOT IN (SELECT value FROM json_each(sessions.attendance))`;
  db.exec(`
    ALTER TABLE missions ADD COLUMN leftOut TEXT;
    ALTER TABLE sessions ADD COLUMN leftOut TEXT NOT NULL DEFAULT '[]';
    UPDATE sessions SET attendance = (SELECT json_group_array(id) FROM (
      SELECT value AS id FROM json_each(sessions.attendance)
      UNION ALL SELECT id FROM ${unticked} AND (id > sessions.id OR json_array_length(sessions.attendance) = 0)))
    WHERE state = 'planned';
    UPDATE sessions SET leftOut = (SELECT json_group_array(id) FROM ${unticked}) WHERE state <> 'played'`);
}

/** What the rules last gave someone who is being rebuilt is each opening row as its last rebuild left it. */
export function storeRebuildsUnderWay(db: Database.Database): void {
  const lastRebuild = `SELECT max(id) FROM ledger WHERE citesId = opening.id AND reason = 'Rebuilt'`;
  const corrections = `SELECT sum(amount) FROM ledger WHERE citesId = opening.id AND id <= (${lastRebuild})`;
  db.exec(`
    ALTER TABLE characters ADD COLUMN rebuilding TEXT;
    UPDATE characters SET rebuilding = json_object('build', NULL, 'opening', json((
      SELECT json_group_object(currency, amount + coalesce((${corrections}), 0))
      FROM ledger AS opening WHERE holderId = characters.id AND kind = 'opening')))
    WHERE draft AND ${WAS_FINISHED}`);
}
