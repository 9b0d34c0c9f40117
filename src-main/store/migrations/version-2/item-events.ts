import type Database from 'better-sqlite3';

const NEWEST = `SELECT max(id) FROM possessions
  WHERE holderId = item_events.holderId AND itemId = item_events.itemId AND id <= item_events.id + 1
    AND requestId IS item_events.requestId`;

/** The last of the stack had been recalled or refunded before the event. */
const TAKEN_BACK = `possessions.deleted AND item_events.id > coalesce((
  SELECT max(id) FROM item_events AS last WHERE stackId = possessions.id AND kind IN ('recalled', 'returned')
), item_events.id)`;

/** Version 1 named no stack, so an event is given the newest that it could have been about. */
export function tieEventsToStacks(db: Database.Database): void {
  db.exec(`
ALTER TABLE item_events ADD COLUMN stackId INTEGER;
ALTER TABLE item_events ADD COLUMN roundsSpent INTEGER NOT NULL DEFAULT 0;
ALTER TABLE item_events ADD COLUMN most INTEGER;
ALTER TABLE item_events ADD COLUMN causeId INTEGER;
ALTER TABLE item_events ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX item_events_stack ON item_events (stackId);
CREATE INDEX item_events_cause ON item_events (causeId) WHERE causeId IS NOT NULL;

CREATE TABLE resupplies (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  sessionId INTEGER
) STRICT;
CREATE INDEX resupplies_holder ON resupplies (holderId);

CREATE INDEX possessions_item ON possessions (holderId, itemId, id);
UPDATE item_events SET stackId = (${NEWEST} AND source = iif(kind IN ('issued', 'recalled'), 'issued', 'owned'))
WHERE kind IN ('issued', 'recalled', 'bought', 'returned', 'found');
UPDATE item_events SET stackId = coalesce((${NEWEST} AND NOT (${TAKEN_BACK})), (${NEWEST}))
WHERE kind NOT IN ('issued', 'recalled', 'bought', 'returned', 'found');
DROP INDEX possessions_item;

UPDATE item_events SET causeId = (
  SELECT id FROM item_events AS gift WHERE gift.id = item_events.id - 1 AND gift.kind = 'gave')
WHERE kind = 'received';

-- A reload from a clip came straight after the clip was used, and held no more than it did.
UPDATE item_events SET most = quantity
WHERE kind = 'reloaded' AND id - 1 IN (SELECT id FROM item_events WHERE kind = 'used');
`);
}
