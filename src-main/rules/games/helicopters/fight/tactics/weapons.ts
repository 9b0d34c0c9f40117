import { clamp } from '#shared/numbers.ts';
import { areEnemies, nth, sideOf } from '../../../../encounter/fight.ts';
import type { Warhead } from '../../weapons.ts';
import { attackChoice, mayFire, type Action } from '../actions.ts';
import { inCover } from '../checks.ts';
import { GOOD_LOOKING } from '../firing.ts';
import { distance } from '../grid.ts';
import { airPenalty, damageDice } from '../hits.ts';
import { mostInVolley } from '../launchers.ts';
import { armDice, designationFor, isTarget, mayHarm, obstacle, type Salvo } from '../shots.ts';
import { UNLIMITED, usesLeft, type Arm, type Sortie, type Unit } from '../state.ts';

/** Tactics reckon on a hit by this much, and on two dice to a hit point. */
const USUAL_MARGIN = 3;

/** Counted rounds are kept for what the free weapons do badly. */
const THRIFT = 0.45;

/** The share of its hit points that a hit should take, up to a little over all of them. */
function share({ damage, ap }: Warhead, target: Unit, count: number, free: boolean): number {
  return Math.min(1.25, damageDice({ damage, ap, free }, target, USUAL_MARGIN, count) / (2 * target.hp));
}

function danger({ profile: { arms } }: Unit): number {
  let most = 0;
  for (const { warheads, antiAir, range } of arms)
    most = Math.max(most, nth(warheads, 0).damage * (antiAir ? 2 : 1) * (range === undefined ? 1 : 0.5));
  return 4 + most;
}

/** A rough measure of the good that a hit would do. Friends in a burst count against it. */
export function worthOfWarhead(
  fight: Sortie,
  by: Unit,
  warhead: Warhead,
  target: Unit,
  count: number,
  free = false,
): number {
  let worth = share(warhead, target, count, free) * danger(target);
  if (warhead.burst && !target.profile.airborne) {
    for (const other of fight.figures) {
      if (other === target || other.at !== target.at || other.profile.airborne || !mayHarm(fight, by, other))
        continue;
      if (!areEnemies(fight, by, other)) return 0;
      if (!other.hidden) worth += share(warhead, other, count, free) * danger(other);
    }
  }
  return warhead.ignoresCover && inCover(fight, target) ? worth * 1.3 : worth;
}

/** Rockets cost nothing. Other missiles go in the fewest that should kill, and more against an aircraft’s point defence. */
function volleyFor(fight: Sortie, unit: Unit, arm: number, warhead: Warhead, target: Unit): number {
  const most = mostInVolley(unit, arm);
  if (most === 1 || unit.rounds[arm] === UNLIMITED) return most;
  let count = 1;
  while (count < 3 && share(warhead, target, count, false) < 1) count++;
  if (target.profile.pointDefence > 0 && target.profile.airborne) count += 3;
  return Math.min(most, sideOf(fight, unit).tactic === 'aggressive' ? count + 1 : count);
}

function likelihood(fight: Sortie, unit: Unit, arm: Arm, target: Unit): number {
  const defence = target.profile.wits + target.profile.electronics + 2 * airPenalty(arm, target);
  const lead = armDice(unit, arm) + designationFor(fight, unit, target) - defence;
  return clamp(0.42 + lead * 0.08, 0.03, 0.95);
}

/** The best shot at a target from among the arms that `usable` allows, or null if none can harm it. */
export function bestSalvo(
  fight: Sortie,
  unit: Unit,
  target: Unit,
  usable: (arm: number) => boolean,
  from = unit.at,
): (Salvo & { worth: number }) | null {
  const { arms } = unit.profile;
  let best: (Salvo & { worth: number }) | null = null;
  for (let arm = 0; arm < arms.length; arm++) {
    const weapon = nth(arms, arm);
    if (!usable(arm) || obstacle(fight, unit, weapon, target, from)) continue;
    const free = unit.rounds[arm] === UNLIMITED;
    const chance = likelihood(fight, unit, weapon, target) * (free ? 1 : THRIFT);
    for (let warhead = 0; warhead < weapon.warheads.length; warhead++) {
      const load = nth(weapon.warheads, warhead);
      const count = volleyFor(fight, unit, arm, load, target);
      const worth = worthOfWarhead(fight, unit, load, target, count, free) * chance;
      if (worth > (best?.worth ?? 0)) best = { arm, warhead, count, worth };
    }
  }
  return best;
}

/** The pilot's attacks come first. The last of them adds every free weapon that would not spoil its roll. */
export function decideAttack(fight: Sortie, unit: Unit): Action | null {
  const { arms } = unit.profile;
  const usable = (arm: number): boolean => mayFire(unit, arm);
  let target: Unit | null = null;
  let best: Salvo | null = null;
  let most = 0;
  for (const other of fight.figures) {
    const salvo = isTarget(fight, unit, other) && bestSalvo(fight, unit, other, usable);
    if (!salvo) continue;
    const running = unit.manoeuvre === 'gun-run' && unit.runTarget === other.who;
    const worth = (salvo.worth * (running ? 2 : 1)) / (20 + distance(fight.profile, unit.at, other.at));
    if (worth > most) [target, best, most] = [other, salvo, worth];
  }
  if (!target || !best) return null;
  const first = nth(arms, best.arm);
  if (first.gunner !== null) return { action: 'door-gun', arm: best.arm, target: target.who };
  const salvos = [best];
  for (let arm = 0; arm < arms.length && unit.attacks === 1; arm++) {
    const other = nth(arms, arm);
    const free = arm !== best.arm && other.gunner === null && unit.rounds[arm] === UNLIMITED && usable(arm);
    const salvo =
      free &&
      armDice(unit, other) >= armDice(unit, first) &&
      bestSalvo(fight, unit, target, (each) => each === arm);
    if (salvo) salvos.push(salvo);
  }
  return attackChoice(unit, target, salvos, usesLeft(unit, GOOD_LOOKING) > 0);
}
