import { live, sum } from './books.ts';
import { ratingsOf } from './balances.ts';
import { allHeld } from './gear.ts';

export function stateOf(books, { id, decision, itemId, uses, calls }) {
  if (decision !== 'granted') return decision;
  if (!itemId) return uses !== null && calls.length >= uses ? 'used' : 'granted';
  if (allHeld(books).some(({ loan }) => loan?.requestId === id)) return 'granted';
  return books.moves.some(({ loan, recalled }) => recalled && loan.requestId === id) ? 'expired' : 'used';
}

/** In HELICOPTERS!: 2, and 2 more for each pilot with Ace Combat Air Channel. An ended mission keeps what it had. */
export function basicAllowance(books, { team, endedWith }) {
  const aces = live(books.characters).filter(
    (each) => team.includes(each.id) && ratingsOf(books, each)['ace-combat-air-channel'],
  );
  return endedWith ?? 2 + 2 * aces.length;
}

export function allowanceLeft(books, mission) {
  const charged = books.requests.filter(({ missionId, charged }) => charged && missionId === mission.id);
  const adjustments = books.entries.filter(({ holderId }) => holderId === mission.id);
  const won = mission.pleas.filter((plea) => plea.won);
  return basicAllowance(books, mission) + won.length + sum(adjustments, 'amount') - charged.length;
}
