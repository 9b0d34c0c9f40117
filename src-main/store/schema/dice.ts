export const dice = `
CREATE TABLE generator (id INTEGER PRIMARY KEY, seed TEXT NOT NULL, state TEXT NOT NULL) STRICT;
`;
