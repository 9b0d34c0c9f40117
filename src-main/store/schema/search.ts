/** All of it is derived from the other tables, in the transaction that changes them. */
export const search = `
CREATE TABLE _records (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, names TEXT NOT NULL) STRICT;

CREATE TABLE _names (
  folded TEXT NOT NULL,
  id INTEGER NOT NULL,
  rank INTEGER NOT NULL,
  PRIMARY KEY (folded, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX _names_record ON _names (id);

CREATE TABLE _links (
  folded TEXT NOT NULL,
  sourceId INTEGER NOT NULL,
  target TEXT NOT NULL,
  PRIMARY KEY (folded, sourceId, target)
) STRICT, WITHOUT ROWID;
CREATE INDEX _links_source ON _links (sourceId);

CREATE VIRTUAL TABLE _search_names USING fts5(words, content='', contentless_delete=1, prefix='1 2 3', tokenize='ascii');
CREATE VIRTUAL TABLE _search_text USING fts5(words, content='', contentless_delete=1, prefix='1 2 3', tokenize='ascii');
`;
