import type Database from 'better-sqlite3';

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
UPDATE item_events SET stackId = (
  SELECT max(id) FROM possessions
  WHERE holderId = item_events.holderId AND itemId = item_events.itemId AND id <= item_events.id + 1
    AND requestId IS item_events.requestId
    AND source = CASE
      WHEN item_events.kind IN ('issued', 'recalled') THEN 'issued'
      WHEN item_events.kind IN ('bought', 'returned', 'found') THEN 'owned'
      ELSE source END);
DROP INDEX possessions_item;

UPDATE item_events SET causeId = (
  SELECT id FROM item_events AS gift WHERE gift.id = item_events.id - 1 AND gift.kind = 'gave')
WHERE kind = 'received';
`);
}
