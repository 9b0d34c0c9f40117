import { areEnemies, enemiesOf, nth, sideOf } from '../../../../encounter/fight.ts';
import { along, around, distance, inSight, nearestEdge, NOWHERE, TERRAIN } from '../grid.ts';
import { troopsAboard } from '../enlist.ts';
import { canLeave, type Move } from '../manoeuvres.ts';
import { canStand, destinations, reachOf } from '../places.ts';
import { isTarget, targetsOf } from '../shots.ts';
import { unitAt, type Sortie, type Unit } from '../state.ts';
import { bestSalvo } from './weapons.ts';

/** Aircraft looking for an enemy stop this far from where they expect it. */
const STAND_OFF = 3;

function nearest(fight: Sortie, unit: Unit, others: readonly Unit[]): Unit | undefined {
  let best: Unit | undefined;
  for (const other of others)
    if (!best || distance(fight.profile, unit.at, other.at) < distance(fight.profile, unit.at, best.at))
      best = other;
  return best;
}

/** As far along the straight line as it can go, stopping `short` squares from the goal, and walking round water. */
function towards(fight: Sortie, unit: Unit, goal: number, short = 0): number {
  const grid = fight.profile;
  const steps = Math.max(0, Math.min(reachOf(unit), distance(grid, unit.at, goal) - short));
  const to = along(grid, unit.at, goal, steps);
  if (canStand(fight, unit, to)) return to;
  return destinations(fight, unit).reduce((best, square) =>
    distance(grid, square, goal) < distance(grid, best, goal) ? square : best,
  );
}

/** The square in reach that is furthest from the nearest known enemy. */
export function safestSquare(fight: Sortie, unit: Unit): number {
  const enemies = targetsOf(fight, unit);
  const room = (square: number): number =>
    Math.min(...enemies.map(({ at }) => distance(fight.profile, square, at)));
  return destinations(fight, unit).reduce((best, square) => (room(square) > room(best) ? square : best));
}

/** The enemy that it could do most to from that square, and with which arm. */
function prospect(fight: Sortie, unit: Unit, from: number): { target: Unit; arm: number } | null {
  const loaded = (arm: number): boolean => unit.rounds[arm] !== 0;
  let best = null;
  let most = 0;
  for (const target of fight.figures) {
    const salvo = isTarget(fight, unit, target) && bestSalvo(fight, unit, target, loaded, from);
    if (salvo && salvo.worth > most) [best, most] = [{ target, arm: salvo.arm }, salvo.worth];
  }
  return best;
}

function objectiveFor(fight: Sortie, unit: Unit): number {
  return sideOf(fight, unit).players ? fight.profile.terrain.indexOf(TERRAIN.objective) : NOWHERE;
}

function groundMove(fight: Sortie, unit: Unit): Move {
  const stay: Move = { action: 'move', to: unit.at };
  const objective = objectiveFor(fight, unit);
  if (prospect(fight, unit, unit.at)) return stay;
  if (objective !== NOWHERE) return { action: 'move', to: towards(fight, unit, objective) };
  const { tactic, players } = sideOf(fight, unit);
  const enemy =
    nearest(fight, unit, targetsOf(fight, unit)) ?? (players && nearest(fight, unit, enemiesOf(fight, unit)));
  return enemy && tactic !== 'ambush' ? { action: 'move', to: towards(fight, unit, enemy.at) } : stay;
}

/** Troops go in on the objective once no known enemy is near it, and two squares short of it otherwise. */
function troopMove(fight: Sortie, unit: Unit, objective: number): Move | null {
  const grid = fight.profile;
  const contested = targetsOf(fight, unit).some(({ at }) => distance(grid, at, objective) <= 1);
  const short = contested ? 2 : 0;
  const to = towards(fight, unit, objective, short);
  if (distance(grid, to, objective) <= short && grid.terrain[to] !== TERRAIN.water)
    return { action: 'land', to };
  return to === unit.at ? null : { action: 'evasive', to };
}

/** Stays put if a weapon bears, and otherwise closes. The briefing is taken to say roughly where hidden enemies are. */
function station(fight: Sortie, unit: Unit): number {
  const grid = fight.profile;
  const known = nearest(fight, unit, targetsOf(fight, unit));
  const glides = unit.profile.arms.some(
    ({ keywords }, arm) => keywords.includes('glide') && unit.rounds[arm] !== 0,
  );
  if (known && glides && known.at !== unit.at)
    return along(grid, unit.at, known.at, Math.min(1, reachOf(unit)));
  if (prospect(fight, unit, unit.at)) return unit.at;
  const enemy = known ?? nearest(fight, unit, enemiesOf(fight, unit));
  if (!enemy) return unit.at;
  const wary = towards(fight, unit, enemy.at, STAND_OFF);
  const useful = known ? prospect(fight, unit, wary) : wary !== unit.at && inSight(grid, wary, enemy.at);
  return useful ? wary : towards(fight, unit, enemy.at, known ? 1 : 0);
}

/** Evasive flying must change square, so one that would stay slips next door. */
function evade(fight: Sortie, unit: Unit, to: number, target?: Unit): Move {
  if (to !== unit.at) return { action: 'evasive', to };
  const beside = around(fight.profile, to, 1).filter((square) => square !== to);
  const watching = beside.findLast((square) => !target || inSight(fight.profile, square, target.at));
  return { action: 'evasive', to: watching ?? nth(beside, 0) };
}

function firepower({ profile, rounds }: Unit): number {
  return profile.arms.filter(({ gunner }, arm) => gunner === null && rounds[arm] !== 0).length;
}

function airMove(fight: Sortie, unit: Unit): Move {
  const grid = fight.profile;
  const { tactic } = sideOf(fight, unit);
  const objective = troopsAboard(fight, unit).length > 0 ? objectiveFor(fight, unit) : NOWHERE;
  const delivering = objective !== NOWHERE && troopMove(fight, unit, objective);
  if (delivering) return delivering;
  const to = station(fight, unit);
  const shot = prospect(fight, unit, to);
  if (tactic === 'aggressive' && shot && distance(grid, unit.at, shot.target.at) <= reachOf(unit))
    return { action: 'gun-run', target: shot.target.who };
  if (unit.hidden && shot && nth(unit.profile.arms, shot.arm).needsSight) return { action: 'unmask', to };
  const exposed = !unit.hidden && reachOf(unit) > 0 && tactic !== 'aggressive';
  if (exposed && (tactic === 'cautious' || unit.hp * 2 <= unit.profile.hp))
    return evade(fight, unit, to, shot?.target);
  const hitter = fight.figures.find(
    (other) =>
      other.status === 'active' && !areEnemies(fight, unit, other) && firepower(other) > firepower(unit),
  );
  const marks = hitter ? targetsOf(fight, unit).filter(({ at }) => inSight(grid, to, at)) : [];
  const wanted = hitter && marks.length > 1 ? prospect(fight, hitter, hitter.at)?.target : undefined;
  const mark = marks.find((each) => each === wanted) ?? marks.sort((a, b) => b.hp - a.hp)[0];
  if (mark) return { action: 'designate', to, target: mark.who };
  return exposed && !shot ? evade(fight, unit, to) : { action: 'move', to };
}

export function decideMove(fight: Sortie, who: number): Move {
  const unit = unitAt(fight, who);
  const { tactic, goal } = sideOf(fight, unit);
  const leaving = goal.kind === 'escape' || (tactic === 'cautious' && unit.hp * 4 <= unit.profile.hp);
  if (!leaving) return unit.profile.airborne ? airMove(fight, unit) : groundMove(fight, unit);
  if (canLeave(fight, unit)) return { action: 'leave' };
  const to = towards(fight, unit, nearestEdge(fight.profile, unit.at));
  return { action: unit.profile.airborne && to !== unit.at ? 'evasive' : 'move', to };
}
