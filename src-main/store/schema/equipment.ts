export const equipment = `
CREATE TABLE possessions (
  id INTEGER PRIMARY KEY,
  holderId INTEGER NOT NULL,
  itemId TEXT NOT NULL,
  quantity INTEGER NOT NULL,
  worn INTEGER NOT NULL,
  source TEXT NOT NULL,
  missionId INTEGER,
  roundsSpent INTEGER NOT NULL,
  note TEXT NOT NULL,
  deleted INTEGER NOT NULL
) STRICT;
CREATE INDEX possessions_holder ON possessions (holderId);
`;
