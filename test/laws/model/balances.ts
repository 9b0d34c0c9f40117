import { byId, sum } from './books.ts';
import { earlierFirst, position, until } from './calendar.ts';
import { hadJoined, tookPart } from './party.ts';
import { isBy } from './endings.ts';

const ABSENTEES_GET = { nothing: 0, half: 0.5, full: 1 };

/**
 * A share goes to whoever was in play at the award, or back in play before its session was over. Leaving play takes
 * away no award that had been given by the time that it was entered.
 */
function inPlayFor(books, characterId, award) {
  const changes = books.conditions.filter(
    (each) => each.characterId === characterId && each.track === 'status',
  );
  if (changes.length === 0) return true;
  const inOrder = earlierFirst(books, position);
  const leavesInPlay = (known) =>
    (known
      .filter((change) => inOrder(change, award) < 0)
      .sort(earlierFirst(books))
      .at(-1)?.level ?? 'active') === 'active';
  return (
    leavesInPlay(changes) ||
    leavesInPlay(changes.filter(({ order }) => order < award.order)) ||
    changes.some(
      ({ sessionId, order, level }) =>
        sessionId === award.sessionId && order > award.order && level === 'active',
    )
  );
}

/** A character's part of each award to everyone. Halves are rounded down once, on a session's total. */
function sharesOf(books, character) {
  const owed = {};
  return books.awards.flatMap((award) => {
    const { sessionId, missionId, currency, amount, absence, order, place } = award;
    const session = byId(books.sessions, sessionId);
    const belonged =
      (session.deleted && session.attendance.includes(character.id)) ||
      hadJoined(books, character, sessionId);
    if (!belonged || !inPlayFor(books, character.id, award)) return [];
    const onMission = missionId ? tookPart(books, byId(books.missions, missionId)) : [];
    const present = [
      ...onMission,
      ...(!missionId || missionId === session.missionId ? session.attendance : []),
    ];
    if (present.includes(character.id)) return { sessionId, order, place, currency, amount };
    const before = owed[`${sessionId} ${currency}`] ?? 0;
    const after = (owed[`${sessionId} ${currency}`] = before + amount * ABSENTEES_GET[absence]);
    return { sessionId, order, place, currency, amount: Math.floor(after) - Math.floor(before) };
  });
}

/** Each ending brings its survivors' fate to full: what they were built with, and each Additional Fate bought by then. */
function refill(books, character, rows) {
  const survived = books.endings.filter(({ refilled }) => refilled.includes(character?.id));
  for (const ending of survived.sort(earlierFirst(books))) {
    const isEarlier = isBy(books, ending);
    const full = character.builtFate + extraFate(books, character).filter(isEarlier).length;
    const had = sum(
      rows.filter((row) => row.currency === 'fate' && isEarlier(row)),
      'amount',
    );
    if (had < full) rows.push({ ...ending, currency: 'fate', amount: full - had });
  }
}

export const extraFate = (books, { id }) =>
  books.advances.filter(({ characterId, target }) => characterId === id && target.id === 'additional-fate');

export function rowsOf(books, holderId) {
  const character = byId(books.characters, holderId);
  const rows = [
    ...Object.entries(character?.opening ?? {}).map(([currency, amount]) => ({ currency, amount, order: 0 })),
    ...books.entries.filter((entry) => entry.holderId === holderId),
    ...(character?.kind === 'pc' ? sharesOf(books, character) : []),
  ];
  refill(books, character, rows);
  return rows;
}

export function balancesOf(books, holderId, number) {
  const byCurrency = Map.groupBy(until(books, rowsOf(books, holderId), number), ({ currency }) => currency);
  return Object.fromEntries([...byCurrency].map(([currency, each]) => [currency, sum(each, 'amount')]));
}

export const balanceOf = (books, holderId, currency) => balancesOf(books, holderId)[currency] ?? 0;

/** Ratings in steps, and how many times each feature is held. */
export function ratingsOf(books, { id, built }, number) {
  const ratings = { ...built };
  for (const { characterId, target, steps } of until(books, books.advances, number))
    if (characterId === id) ratings[target.id] = (ratings[target.id] ?? 0) + steps;
  return ratings;
}
