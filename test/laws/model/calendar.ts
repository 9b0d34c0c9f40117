import { byId, live } from './books.ts';

const STATES = ['played', 'open', 'planned'];

/** Played sessions by date, then the open one, then those planned. A deleted one keeps its place. */
export function calendar(books) {
  return books.sessions.toSorted(
    (a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || a.day - b.day,
  );
}

export const begun = (books) => live(calendar(books)).filter(({ state }) => state !== 'planned');
export const openSession = (books) => begun(books).find(({ state }) => state === 'open');

/** Where something counts when no session is named. */
export const currentId = (books) => begun(books).at(-1)?.id ?? null;

/** Before play began is −1. */
export const position = (books, sessionId) => calendar(books).findIndex(({ id }) => id === sessionId);

/** A deleted session has the number of the one before. */
export const numberOf = (books, sessionId) =>
  live(calendar(books).slice(0, position(books, sessionId) + 1)).length;

/** The session whose screens list what was recorded in this one. */
export const listedIn = (books, sessionId) => begun(books)[Math.max(1, numberOf(books, sessionId)) - 1];

/** Facts go by session, and within one by their order of entry. */
export function earlierFirst(books, place = numberOf) {
  const places = new Map([null, ...books.sessions.map(({ id }) => id)].map((id) => [id, place(books, id)]));
  return (a, b) => places.get(a.sessionId) - places.get(b.sessionId) || a.order - b.order;
}

/** The facts that count by the end of the session with that number. */
export function until(books, facts, number = Infinity) {
  if (number === Infinity || facts.length === 0) return facts;
  const later = books.sessions.filter(({ id }) => numberOf(books, id) > number);
  return facts.filter(({ sessionId }) => !byId(later, sessionId));
}

/** The mission under way, or else the next one planned. */
export function currentMission(books) {
  const inState = (wanted) => live(books.missions).find(({ state }) => state === wanted);
  return inState('active') ?? inState('planned');
}
