import { nth, sideOf, type EngineEvent, type Fight, type Figure } from '../../../encounter/fight.ts';
import type { VehicleState } from '../../../vehicles/machine.ts';
import type { Weapon } from '../roles.ts';
import { isClear, wayBetween, type Deck } from './deck.ts';

export const LAST_ROUND = 30;
export const ENDLESS = -1;

export interface Profile {
  purse: Record<string, number>;
  endurance: number;
  marksmanship: number;
  handToHand: number;
  cunning: number;
  gun: (Weapon & { name: string }) | null;
  axe: boolean;
  /** The breaching hits that open their suit, and 0 with none. */
  suit: number;
  role: 'doctor' | 'engineer' | 'fighter';
  ship: VehicleState | null;
}

/** What someone is doing this round. `done` is an action that leaves no attack. */
export type Order = 'shoot' | 'melee' | 'move' | 'avoid' | 'done';

export interface Hand extends Figure {
  profile: Profile;
  room: number;
  /** Where a tactic sends them back to. */
  post: number;
  hits: number;
  suitWear: number;
  order: Order;
  shotsTaken: number;
  /** The round in which they came aboard with a wave. */
  boardedIn: number;
  /** Was on their feet when this round's fighting began. */
  stood: boolean;
  /** Whoever falls during a beat still makes the attack that they had in it. */
  fellOnBeat: number;
  /** At Endurance 0: the round at whose end they die, unless a doctor is with them. */
  diesIn: number;
  /** This round's Cunning under the 1982 rules: the dice added, or −1 to strike last. */
  edge: number;
}

export type Task =
  | { kind: 'boarders' | 'wave' | 'fire' | 'melee' | 'blows' | 'beat' | 'close' | 'loot'; who: number }
  | { kind: 'orders' | 'aim' | 'engage' | 'cunning' | 'edge'; who: number }
  | { kind: 'shot' | 'critical' | 'heavy' | 'blow' | 'disarm'; who: number; target: number };

export interface Report {
  kind:
    | 'boarded'
    | 'vacuum'
    | 'missed'
    | 'hits'
    | 'disabled'
    | 'worn'
    | 'breached'
    | 'disarmed'
    | 'tended'
    | 'downed'
    | 'loot';
  who: number;
  count: number;
}

export interface Boarding extends Fight {
  figures: Hand[];
  agenda: Task[];
  events: (EngineEvent | Report)[];
  profile: { deck: Deck };
  /** The figures that each wave copies, as they were before the fight. */
  wave: { who: number; profile: Profile }[];
  /** How many have still to come aboard. */
  toBoard: number;
  /** How many must fall in one round, where the GM has set it. */
  toWin: number;
  surprised: 'nobody' | 'crew' | 'pirates';
  ventedIn: number;
  stasis: boolean;
  beat: number;
  loot: number;
}

export function report(fight: Boarding, kind: Report['kind'], who: number, count = 0): void {
  fight.events.push({ kind, who, count });
}

export function handAt(fight: Boarding, { who }: { who: number }): Hand {
  return nth(fight.figures, who);
}

/** The ship belongs to the first side and its allies. */
export function isCrew(fight: Boarding, hand: Figure): boolean {
  return sideOf(fight, hand).team === nth(fight.sides, 0).team;
}

export function isFighter(fight: Boarding, hand: Hand): boolean {
  return hand.status === 'active' && hand.profile.role !== 'doctor' && isCrew(fight, hand);
}

export function hasFallen({ status }: Hand): boolean {
  return status === 'down' || status === 'dead';
}

export function inVacuum({ ventedIn, round }: Boarding): boolean {
  return ventedIn > 0 && round > ventedIn;
}

export function isExposed({ profile, suitWear }: Hand): boolean {
  return suitWear >= profile.suit;
}

export function enduranceLeft({ profile, hits }: Hand): number {
  return profile.endurance - hits;
}

export function foesOf(fight: Boarding, hand: Hand): Hand[] {
  const crew = isCrew(fight, hand);
  return fight.figures.filter((other) => other.status === 'active' && isCrew(fight, other) !== crew);
}

/** Fire reaches one's own room, and the next through an open door or a hole. */
export function targetsOf(fight: Boarding, hand: Hand): Hand[] {
  const { deck } = fight.profile;
  return foesOf(fight, hand).filter(
    ({ room }) => room === hand.room || isClear(wayBetween(deck, hand.room, room)),
  );
}

/** How many pirates must fall in one round: as many as come aboard in it. */
export function neededToWin({ toWin, wave }: Boarding): number {
  return toWin || wave.length;
}
