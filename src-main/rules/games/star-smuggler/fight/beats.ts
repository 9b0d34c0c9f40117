import type { Mechanic } from '../../../dice/mechanic.ts';
import { doNext, NOBODY } from '../../../encounter/fight.ts';
import type { Boarding, Hand, Task } from './state.ts';

/** What the tasks need of the ruleset. */
export interface Context {
  rules1982: boolean;
  /** The pirates number 2d6 in all, rather than coming without end. */
  counted: boolean;
  mechanics: Record<'shot' | 'heavy' | 'melee' | 'cunning', Mechanic>;
}

/** The highest rank attacks first, and equals attack on the same beat. */
export function attackInOrder(
  fight: Boarding,
  kind: 'aim' | 'engage',
  hands: Hand[],
  rankOf: (hand: Hand) => number,
): void {
  const tasks: Task[] = [];
  let rank = Infinity;
  for (const hand of hands.sort((a, b) => rankOf(b) - rankOf(a))) {
    if (rankOf(hand) < rank) tasks.push({ kind: 'beat', who: NOBODY });
    rank = rankOf(hand);
    tasks.push({ kind, who: hand.who });
  }
  doNext(fight, tasks);
}

export function canAttack(fight: Boarding, hand: Hand): boolean {
  return hand.status === 'active' || hand.fellOnBeat === fight.beat;
}
