import { byId, sum } from './books.ts';
import { earlierFirst, position, until } from './calendar.ts';
import { hadJoined, tookPart } from './party.ts';

const ABSENTEES_GET = { nothing: 0, half: 0.5, full: 1 };

/** Leaving play takes away no award that had been given by the time that it was entered. */
function inPlayFor(books, characterId, award) {
  const changes = books.conditions.filter(
    (change) =>
      change.characterId === characterId &&
      change.track === 'status' &&
      earlierFirst(books, position)(change, award) < 0 &&
      (change.level === 'active' || change.order < award.order),
  );
  return (changes.sort(earlierFirst(books, position)).at(-1)?.level ?? 'active') === 'active';
}

/** A character's part of each award to everyone. Halves are rounded down once, on a session's total. */
function sharesOf(books, character) {
  const owed = {};
  return books.awards.flatMap((award) => {
    const { sessionId, missionId, currency, amount, absence } = award;
    if (!inPlayFor(books, character.id, award) || !hadJoined(books, character, sessionId)) return [];
    const present = missionId
      ? tookPart(books, byId(books.missions, missionId), sessionId)
      : byId(books.sessions, sessionId).attendance;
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
