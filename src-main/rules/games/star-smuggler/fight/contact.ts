import { foesOf, type Boarding, type Hand } from './state.ts';

/**
 * Whom someone can reach in melee. One who has just run in, or who fights only in self-defence, needs the other
 * to want it. Giving up the shot avoids melee, though under the 1982 rules only with the higher Hand-to-Hand.
 */
export function inContact(fight: Boarding, hand: Hand, rules1982: boolean, order = hand.order): Hand[] {
  const { role, handToHand } = hand.profile;
  if (role === 'doctor' || (order !== 'melee' && order !== 'move')) return [];
  return foesOf(fight, hand).filter((foe) => {
    if (foe.room !== hand.room) return false;
    if (order === 'move' || role === 'engineer') return foe.order === 'melee';
    return foe.order !== 'avoid' || (rules1982 && foe.profile.handToHand <= handToHand);
  });
}
