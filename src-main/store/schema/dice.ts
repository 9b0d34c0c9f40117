export const dice = `
CREATE TABLE generator (id INTEGER PRIMARY KEY, seed TEXT NOT NULL, state TEXT NOT NULL) STRICT;

CREATE TABLE rolls (
  id INTEGER PRIMARY KEY,
  at TEXT NOT NULL,
  title TEXT NOT NULL,
  request TEXT NOT NULL,
  result TEXT NOT NULL,
  real INTEGER NOT NULL
) STRICT;

CREATE TABLE table_rolls (
  id INTEGER PRIMARY KEY,
  at TEXT NOT NULL,
  tableId TEXT NOT NULL,
  draw TEXT NOT NULL
) STRICT;
CREATE INDEX table_rolls_table ON table_rolls (tableId);

CREATE TABLE used_rows (id INTEGER PRIMARY KEY, tableId TEXT NOT NULL UNIQUE, rowIds TEXT NOT NULL) STRICT;
`;
