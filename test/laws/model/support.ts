import { ratingsOf } from './balances.ts';
import { byId, live, sum } from './books.ts';
import { begun, currentMission, numberOf, openSession } from './calendar.ts';
import { allHeld } from './gear.ts';
import { inPlay } from './party.ts';

export function stateOf(books, { id, decision, itemId, uses, calls }) {
  if (decision !== 'granted') return decision;
  if (!itemId) return uses !== null && calls.length >= uses ? 'used' : 'granted';
  if (allHeld(books).some(({ loan }) => loan?.requestId === id)) return 'granted';
  const moves = books.moves.filter(
    ({ loan, recalled, kind }) => loan?.requestId === id && (recalled || kind === 'gain'),
  );
  return moves.at(-1)?.recalled ? 'expired' : 'used';
}

export const endsWithMission = (books, request) =>
  request.decision === 'pending' || (!request.itemId && stateOf(books, request) === 'granted');

/** What is waiting or on call expires with its mission. */
export function lapse(books, request) {
  if (missionOf(books, request)?.state !== 'ended' || !endsWithMission(books, request)) return;
  Object.assign(request, { lapsed: request.decision === 'granted', decision: 'expired' });
}

/** It was paid for or called, and then its mission ended. */
export const hasLapsed = ({ hasAllowance }, { decision, lapsed, charged, calls }) =>
  decision === 'expired' && lapsed && ((hasAllowance && charged) || calls.length > 0);

export function moveRequest(books, request, missionId) {
  Object.assign(request, { missionId, outside: missionId === null });
  for (const move of books.moves)
    if (move.loan?.requestId === request.id) move.loan = { ...move.loan, missionId };
}

export const stillGoing = (books, missionId) =>
  live(books.missions).find(({ id, state }) => id === missionId && state !== 'ended');

/** That of the session, or of the open one, or the one under way or next planned. Never one that has ended. */
export const usualMission = (books, sessionId) =>
  stillGoing(books, byId(live(books.sessions), sessionId)?.missionId) ??
  stillGoing(books, openSession(books)?.missionId) ??
  currentMission(books);

/** A request with no mission goes with the usual one, until it is called, issued, refused or expired. */
export function missionOf(books, request) {
  const { missionId, outside, sessionId, decision, itemId, calls } = request;
  const isToCome = decision === 'pending' || (decision === 'granted' && !itemId && calls.length === 0);
  return (
    byId(live(books.missions), missionId) ??
    (isToCome && !outside ? usualMission(books, sessionId) : undefined)
  );
}

export function attach(books, request) {
  request.missionId = missionOf(books, request)?.id ?? request.missionId;
}

/** Out of play before the mission's first session, and ever since. */
function fellBefore(books, id, missionId) {
  const before = begun(books).findIndex((session) => session.missionId === missionId);
  const returned = ({ characterId, track, level, sessionId }) =>
    characterId === id && track === 'status' && level === 'active' && numberOf(books, sessionId) > before;
  return before >= 0 && !inPlay(books, id, before) && !books.conditions.some(returned);
}

/**
 * In HELICOPTERS!: 2, and 2 more for each pilot with Ace Combat Air Channel. Until it starts, only those in play count.
 * An ended mission keeps what it had.
 */
export function basicAllowance(books, { id: missionId, team, state, endedWith }) {
  const aces = live(books.characters)
    .filter(
      ({ id }) =>
        team.includes(id) && (state === 'planned' ? inPlay(books, id) : !fellBefore(books, id, missionId)),
    )
    .filter((each) => ratingsOf(books, each)['ace-combat-air-channel']);
  return endedWith ?? 2 + 2 * aces.length;
}

export function allowanceLeft(books, mission) {
  const charged = live(books.requests).filter((each) => each.charged && missionOf(books, each) === mission);
  const adjustments = books.entries.filter(({ holderId }) => holderId === mission.id);
  const won = mission.pleas.filter((plea) => plea.won);
  return basicAllowance(books, mission) + won.length + sum(adjustments, 'amount') - charged.length;
}
