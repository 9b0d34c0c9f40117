import { byId, sum } from './books.ts';
import { earlierFirst, position, until } from './calendar.ts';
import { hadJoined, tookPart } from './party.ts';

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
    const { sessionId, missionId, currency, amount, absence } = award;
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
    if (present.includes(character.id)) return { sessionId, currency, amount };
    const before = owed[`${sessionId} ${currency}`] ?? 0;
    const after = (owed[`${sessionId} ${currency}`] = before + amount * ABSENTEES_GET[absence]);
    return { sessionId, currency, amount: Math.floor(after) - Math.floor(before) };
  });
}

export function balancesOf(books, holderId, number) {
  const character = byId(books.characters, holderId);
  const rows = [
    ...Object.entries(character?.opening ?? {}).map(([currency, amount]) => ({ currency, amount })),
    ...books.entries.filter((entry) => entry.holderId === holderId),
    ...(character?.kind === 'pc' ? sharesOf(books, character) : []),
  ];
  const byCurrency = Map.groupBy(until(books, rows, number), ({ currency }) => currency);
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
