export const dice = `
CREATE TABLE generator (id INTEGER PRIMARY KEY, seed TEXT NOT NULL, state TEXT NOT NULL) STRICT;

CREATE TABLE rolls (
  id INTEGER PRIMARY KEY,
  at TEXT NOT NULL,
  title TEXT NOT NULL,
  request TEXT NOT NULL,
  result TEXT NOT NULL
) STRICT;
`;
