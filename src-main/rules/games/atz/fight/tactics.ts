import type { Scenario } from '#shared/fight.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import { nth } from '../../../encounter/fight.ts';
import {
  isAfoot,
  isGerman,
  isPresent,
  isPrey,
  isThreat,
  leaderOf,
  membersOf,
  nearest,
  preyInSight,
  scores,
} from './bands.ts';
import { canCharge, isLocked } from './melee.ts';
import { shootersAt } from './shooting.ts';
import { hordeIsHere, NONE, type Band, type Evacuation, type Role } from './state.ts';
import { canRun, isFree, paceOf } from './travel.ts';
import { centreOf, EXIT, inchesBetween, inchesTo, PLAZA, type Point } from './village.ts';

export const scenario: Scenario = {
  goal: 'The squad wins by bringing enough civilians out by the exit before its last German leaves or falls.',
  foeTactics: [
    {
      id: 'steady',
      name: 'As the scenario says',
      summary:
        'Zombies go for the nearest prey, villagers walk to the plaza, and the hostile shoot at Germans.',
    },
  ],
  arrivals: 'whoever the tables bring',
};

export const tactics: FightRules['tactics'] = [
  {
    id: 'steady',
    name: 'Search until the horde lands',
    summary:
      'Teams search the nearest floors, shoot threats within 12″, and leave once they have enough villagers or the horde lands.',
  },
  {
    id: 'cautious',
    name: 'Out by turn 10',
    summary: 'As the first, but they start for the exit on turn 10, before the horde can be due.',
  },
  {
    id: 'stubborn',
    name: 'Stay for everyone',
    summary:
      'They keep searching after the horde lands, until they have enough or there is nobody left to find.',
  },
  {
    id: 'quiet',
    name: 'Keep quiet',
    summary: 'As the first, but they never shoot at zombies, so as not to draw more.',
  },
];

const CAUTIOUS_TURN = 10;
const THREAT_RANGE = 12;
const CHARGE_RANGE = 6;

export interface Move {
  action: 'stay' | 'go' | 'search' | 'board' | 'dismount' | 'leave' | 'release';
  x?: number;
  y?: number;
  building?: number;
  ride?: number;
  fast?: boolean;
}

export interface Attack {
  action: 'hold' | 'shoot' | 'charge';
  target?: number;
}

function goTo(fight: Evacuation, band: Band, to: Point | null): Move {
  if (!to || inchesBetween(band, to) < 1) return { action: 'stay' };
  const fast = isGerman(band) && canRun(fight, band) && inchesBetween(band, to) > paceOf(fight, band);
  return { action: 'go', x: Math.round(to.x), y: Math.round(to.y), fast };
}

function timeToGo(fight: Evacuation): boolean {
  const { tactic } = nth(fight.sides, 0);
  let found = fight.saved;
  for (const body of fight.figures)
    if (fight.bands[body.band]?.role === 'team' && scores(fight, body)) found++;
  if (found >= fight.profile.target || fight.round >= fight.profile.lastTurn - 5) return true;
  return tactic === 'cautious'
    ? fight.round >= CAUTIOUS_TURN || hordeIsHere(fight)
    : tactic !== 'stubborn' && hordeIsHere(fight);
}

/** By truck if one with room for all is close at hand, or else on foot. */
function withdraw(fight: Evacuation, band: Band): Move {
  const pace = paceOf(fight, band);
  const far = inchesBetween(band, EXIT);
  if (band.riding === NONE && far > 2 * pace) {
    const party = membersOf(fight, band, isPresent).length;
    const ride = fight.rides.findIndex(
      (each, at) => each.seats >= party && inchesBetween(band, each) <= pace && isFree(fight, at),
    );
    if (ride >= 0) return { action: 'board', ride };
  }
  return { action: 'leave', fast: canRun(fight, band) && far > pace };
}

function teamMove(fight: Evacuation, band: Band): Move {
  if (timeToGo(fight)) return withdraw(fight, band);
  let building = NONE;
  let least = Infinity;
  for (const [at, each] of fight.buildings.entries()) {
    const taken = fight.bands.some(
      (other) => other.bound === at && other !== band && other.role === 'team' && other.members.length > 0,
    );
    const inches = inchesTo(band, each) + (taken ? 20 : 0);
    if (each.searched < each.floors && inches < least) [building, least] = [at, inches];
  }
  const found = nearest(
    band,
    fight.bands,
    (other) =>
      (other.role === 'wary' || other.role === 'waiting') &&
      membersOf(fight, other, (body) => body.status === 'active' && scores(fight, body)).length > 0,
  );
  if (found && least > 0 && inchesBetween(band, found) < least) {
    return band.riding !== NONE && inchesBetween(band, found) < 2
      ? { action: 'dismount' }
      : goTo(fight, band, found);
  }
  if (building === NONE) return withdraw(fight, band);
  return {
    action: 'search',
    building,
    fast: canRun(fight, band) && inchesTo(band, nth(fight.buildings, building)) > paceOf(fight, band),
  };
}

const MOVES: Record<Role, (fight: Evacuation, band: Band) => Move> = {
  team: teamMove,
  waiting: () => ({ action: 'stay' }),
  defiant: () => ({ action: 'stay' }),
  leaving: () => ({ action: 'leave', fast: false }),
  runners: (fight, band) => ({ action: 'leave', fast: canRun(fight, band) }),
  zombies: (fight, band) =>
    goTo(
      fight,
      band,
      preyInSight(fight, band) ?? nearest(band, fight.bands, (other) => isPrey(fight, other)),
    ),
  wary(fight, band) {
    const comesOut = leaderOf(fight, band)?.profile.people === 'civilian' && band.talkedIn < fight.round - 1;
    return goTo(fight, band, comesOut ? centreOf(PLAZA) : null);
  },
  hostile(fight, band) {
    const germans = nearest(band, fight.bands, (other) => isGerman(other) && isAfoot(fight, other));
    return goTo(fight, band, germans && shootersAt(fight, band, germans).length === 0 ? germans : null);
  },
  crazy(fight, band) {
    const victim = nearest(
      band,
      fight.bands,
      (other) => other.riding === NONE && inchesBetween(band, other) <= CHARGE_RANGE && isAfoot(fight, other),
    );
    return victim ? goTo(fight, band, victim) : { action: 'leave', fast: false };
  },
  medics: (fight, band) =>
    timeToGo(fight) ? { action: 'leave', fast: false } : goTo(fight, band, centreOf(PLAZA)),
  press(fight, band) {
    const story = nearest(band, fight.bands, (other) => other.role === 'zombies' && isAfoot(fight, other));
    return story && band.riding !== NONE && inchesBetween(band, story) <= CHARGE_RANGE
      ? { action: 'dismount' }
      : goTo(fight, band, story ?? centreOf(PLAZA));
  },
};

export function chooseMove(fight: Evacuation, band: Band): Move {
  return MOVES[band.role](fight, band);
}

function wantsToAttack(fight: Evacuation, band: Band, other: Band): boolean {
  if (band.role === 'zombies') return isPrey(fight, other);
  if (band.role === 'crazy' || (band.locked === other.id && isLocked(fight, band))) return true;
  if (band.role === 'hostile') return isGerman(other) || other.role === 'zombies';
  if (!isGerman(band) || inchesBetween(band, other) > THREAT_RANGE) return false;
  return isThreat(other) || (band.role === 'team' && other.role === 'leaving');
}

export function chooseAttack(fight: Evacuation, band: Band, targets: Band[]): Attack {
  const quiet = band.role === 'team' && nth(fight.sides, 0).tactic === 'quiet';
  const shoots = (other: Band): boolean =>
    other.role !== 'leaving' &&
    !(quiet && other.role === 'zombies') &&
    shootersAt(fight, band, other).length > 0;
  const other = nearest(
    band,
    targets,
    (each) => wantsToAttack(fight, band, each) && (shoots(each) || canCharge(band, each)),
  );
  return other
    ? { action: shoots(other) ? 'shoot' : 'charge', target: faceOf(fight, other) }
    : { action: 'hold' };
}

/** The figure that stands for a group on the board and in a list of targets. */
export function faceOf(fight: Evacuation, band: Band): number {
  return (leaderOf(fight, band) ?? membersOf(fight, band, isPresent)[0])?.who ?? NONE;
}
