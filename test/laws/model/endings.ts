import { byId, live } from './books.ts';
import { currentId, numberOf } from './calendar.ts';
import { usualMission } from './support.ts';

/** What is played in a session is its mission's, unless that ended there and the next was started. */
export function missionPlayedIn(books, sessionId) {
  const own = byId(live(books.missions), byId(books.sessions, sessionId).missionId);
  const usual = sessionId === currentId(books) ? usualMission(books, sessionId) : own;
  return own && usual?.state !== 'active' ? own : usual;
}

export const endingOf = (books, mission) => books.endings.find(({ missionId }) => missionId === mission?.id);

/** What a wrap-up or a retcon adds to the session in which its mission ended came just before that ending. */
export async function asPlayedIn(books, sessionId, record) {
  const [ending, since] = [endingOf(books, missionPlayedIn(books, sessionId)), books.entered];
  await record();
  if (ending?.sessionId !== sessionId) return;
  const facts = [books.entries, books.awards, books.advances, books.conditions].flat();
  for (const fact of facts) if (fact.order > since && fact.track !== 'status') fact.place = ending.order;
}

/** Whether a fact came before an ending, or is part of it. */
export const isBy = (books, ending) => (fact) =>
  (numberOf(books, fact.sessionId ?? null) - numberOf(books, ending.sessionId) ||
    (fact.place ?? fact.order ?? 0) - ending.order) <= 0;
