import { setStatus } from '../../../encounter/fight.ts';
import { hitsInARound } from '../sheet.ts';
import { enduranceLeft, inVacuum, isExposed, report, type Boarding, type Hand } from './state.ts';

function fell(fight: Boarding, hand: Hand, status: 'down' | 'dead'): void {
  if (hand.status === 'dead') return;
  if (hand.status === 'active') hand.fellOnBeat = fight.beat;
  hand.hurt = true;
  setStatus(fight, hand, status);
}

/** Concussion, or an axe: out for the rest of the fight. */
export function disable(fight: Boarding, hand: Hand): void {
  report(fight, 'disabled', hand.who);
  fell(fight, hand, 'down');
}

/** At Endurance 0 they are down and need a doctor by the end of the next round. Below it they are dead. */
export function takeHits(fight: Boarding, hand: Hand, count: number): void {
  hand.hits += count;
  hand.hurt = true;
  report(fight, 'hits', hand.who, count);
  const left = enduranceLeft(hand);
  if (left === 0) hand.diesIn = fight.round + 1;
  if (left <= 0) fell(fight, hand, left === 0 ? 'down' : 'dead');
}

export function suffocate(fight: Boarding, hand: Hand): void {
  if (inVacuum(fight) && isExposed(hand) && (hand.status === 'active' || hand.status === 'down'))
    fell(fight, hand, 'dead');
}

export function wearSuit(fight: Boarding, hand: Hand, wear: number): void {
  if (wear === 0 || isExposed(hand)) return;
  hand.suitWear = Math.min(hand.profile.suit, hand.suitWear + wear);
  report(fight, isExposed(hand) ? 'breached' : 'worn', hand.who);
  suffocate(fight, hand);
}

/** Enough hits in one round open a suit. An explosive round is one breaching hit, and in 1982 opens any suit. */
export function hitSuit(fight: Boarding, hand: Hand, explosive: boolean, rules1982: boolean): void {
  const { suit } = hand.profile;
  const opens = ++hand.shotsTaken >= hitsInARound(suit, rules1982) || (explosive && rules1982);
  wearSuit(fight, hand, opens ? suit : Number(explosive));
}

/** A 1 or a 6 disables, and any other face is that many hits. */
export function takeCritical(fight: Boarding, hand: Hand, face: number): void {
  if (face <= 1 || face >= 6) disable(fight, hand);
  else takeHits(fight, hand, face);
}

/** Up to 7 is that many hits, and more disables. */
export function takeHeavy(fight: Boarding, hand: Hand, total: number): void {
  if (total > 7) disable(fight, hand);
  else takeHits(fight, hand, Math.max(total, 0));
}
