import type { Scenario } from '#shared/fight.ts';
import type { FightRules } from '../../../encounter/fight-rules.ts';
import { nth, sideOf } from '../../../encounter/fight.ts';
import { pick, type Random } from '../../../random.ts';
import { inContact } from './contact.ts';
import { isClear, PILOTAGE, stepTowards, wayBetween } from './deck.ts';
import {
  enduranceLeft,
  foesOf,
  isCrew,
  isExposed,
  isFighter,
  targetsOf,
  type Boarding,
  type Hand,
} from './state.ts';

export function scenarioOf(counted: boolean): Scenario {
  return {
    goal: `The crew win by ${counted ? 'beating every pirate' : 'downing enough pirates in one round'}, and lose if a pirate takes Pilotage.`,
    foeTactics: [
      {
        id: 'steady',
        name: 'Rush the controls',
        summary:
          'Pirates shoot as they board, axe whoever is in their room, and otherwise make for Pilotage.',
      },
      { id: 'shy', name: 'Stop and shoot', summary: 'Pirates stop and shoot whenever they have a target.' },
    ],
  };
}

export const tactics: FightRules['tactics'] = [
  {
    id: 'steady',
    name: 'Steady, venting in round 4',
    summary:
      'The crew stand and shoot the pirate nearest Pilotage. In round 3 one leaves to vent the ship, unless that would kill someone still standing.',
  },
  {
    id: 'vent-at-once',
    name: 'Vent at once',
    summary: 'As steady, but the run to the controls starts in round 1.',
  },
  { id: 'never-vent', name: 'Never vent', summary: 'The crew stand and shoot, and keep the air in.' },
  {
    id: 'hold-pilotage',
    name: 'Wait in Pilotage',
    summary: 'The whole crew fall back to Pilotage and shoot whoever cuts through, with the air in.',
  },
  {
    id: 'hold-and-vent',
    name: 'Wait in Pilotage and vent',
    summary: 'The whole crew fall back to Pilotage, and the first there vents the ship.',
  },
  {
    id: 'shy',
    name: 'Guns only',
    summary: 'Nobody seeks melee or vents.',
  },
];

/** The round in which someone sets off for the controls. */
const VENTING_FROM: Record<string, number> = { steady: 3, 'vent-at-once': 1, 'hold-and-vent': 1 };

export interface Orders {
  action: 'shoot' | 'melee' | 'avoid' | 'move' | 'cut' | 'vent' | 'stasis' | 'wait';
  room?: number;
}

/** Pirates pick at random. The crew pick the one nearest Pilotage, and then the weakest. */
export function chooseTarget(fight: Boarding, hand: Hand, targets: Hand[], random: Random): number {
  if (!isCrew(fight, hand)) return pick(random, targets).who;
  const rounds = nth(fight.profile.deck.cutting, PILOTAGE);
  const urgency = (foe: Hand): number => nth(rounds, foe.room) * 100 + enduranceLeft(foe);
  return targets.reduce((best, foe) => (urgency(foe) < urgency(best) ? foe : best)).who;
}

function stand(fight: Boarding, hand: Hand): Orders {
  if (hand.profile.gun) return { action: 'shoot' };
  return {
    action:
      hand.profile.role !== 'doctor' && foesOf(fight, hand).some(({ room }) => room === hand.room)
        ? 'melee'
        : 'wait',
  };
}

function walk(fight: Boarding, hand: Hand, goal: number): Orders {
  const { deck } = fight.profile;
  const room = stepTowards(deck, deck.walking, hand.room, goal);
  return room === hand.room ? stand(fight, hand) : { action: 'move', room };
}

function runsToVent(fight: Boarding, hand: Hand, tactic: string): boolean {
  if (fight.ventedIn > 0 || fight.round < (VENTING_FROM[tactic] ?? Infinity)) return false;
  const rounds = nth(fight.profile.deck.walking, PILOTAGE);
  let runner = hand;
  for (const other of fight.figures) {
    if (other.status === 'active' && isCrew(fight, other) && isExposed(other)) return false;
    if (isFighter(fight, other) && nth(rounds, other.room) < nth(rounds, runner.room)) runner = other;
    else if (
      other.who < hand.who &&
      other.room === hand.room &&
      other.order === 'move' &&
      isFighter(fight, other) &&
      hand.room !== PILOTAGE
    )
      return false;
  }
  return runner === hand;
}

function crewOrders(fight: Boarding, hand: Hand, tactic: string): Orders {
  const { deck } = fight.profile;
  if (hand.profile.role === 'doctor') {
    const patient = fight.figures.find(
      (other) =>
        other.diesIn > 0 && isCrew(fight, other) && nth(nth(deck.walking, hand.room), other.room) <= 1,
    );
    return walk(fight, hand, patient?.room ?? hand.post);
  }
  if (runsToVent(fight, hand, tactic))
    return hand.room === PILOTAGE ? { action: 'vent' } : walk(fight, hand, PILOTAGE);
  if (tactic === 'hold-pilotage' || tactic === 'hold-and-vent') return walk(fight, hand, PILOTAGE);
  if (targetsOf(fight, hand).length > 0) return stand(fight, hand);
  return walk(fight, hand, hand.room === PILOTAGE ? hand.post : hand.room);
}

function pirateOrders(fight: Boarding, hand: Hand, tactic: string, rules1982: boolean): Orders {
  const { deck } = fight.profile;
  const { gun, axe } = hand.profile;
  if (tactic === 'shy' && gun && targetsOf(fight, hand).length > 0) return { action: 'shoot' };
  if (inContact(fight, hand, rules1982, 'melee').length > 0) return { action: 'melee' };
  const room = stepTowards(deck, deck.cutting, hand.room, PILOTAGE);
  if (room === hand.room) return stand(fight, hand);
  if (isClear(wayBetween(deck, hand.room, room))) return { action: 'move', room };
  return axe ? { action: 'cut', room } : stand(fight, hand);
}

export function chooseOrders(fight: Boarding, hand: Hand, rules1982: boolean): Orders {
  const tactic = sideOf(fight, hand).tactic ?? '';
  return isCrew(fight, hand) ? crewOrders(fight, hand, tactic) : pirateOrders(fight, hand, tactic, rules1982);
}
