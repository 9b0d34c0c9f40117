/**
 * The books as a careful GM would keep them on paper: lists of facts, from which everything is worked out afresh.
 * A fact has a `sessionId`, null before play began, and an `order` of entry. A correction rewrites the fact.
 */
export function emptyBooks(magazines) {
  return {
    magazines,
    entered: 0,
    absence: 'nothing',
    characters: [],
    sessions: [],
    missions: [],
    vehicles: [],
    requests: [],
    awards: [],
    entries: [],
    advances: [],
    conditions: [],
    moves: [],
    damage: [],
    endings: [],
    estates: [],
  };
}

export const PARTY = 0;

export const live = (records) => records.filter(({ deleted }) => !deleted);
export const byId = (records, id) => records.find((record) => record.id === id);
export const sum = (records, field) => records.reduce((total, record) => total + (record[field] ?? 0), 0);

export function write(books, list, fact) {
  const written = { ...fact, order: ++books.entered };
  books[list].push(written);
  return written;
}

/** Takes out every fact that `isWrong`, as if it had never been written. */
export function strike(books, isWrong) {
  for (const list of ['entries', 'advances', 'conditions', 'moves', 'damage'])
    books[list] = books[list].filter((fact) => !isWrong(fact));
}

export function post(books, sessionId, holderId, currency, amount, more = {}) {
  return write(books, 'entries', { sessionId, holderId, currency, amount, ...more });
}
