import type { Modifier } from '#shared/dice/pool.ts';
import { areEnemies, nth } from '../../../encounter/fight.ts';
import { dice } from '../../../plain-stats/stats.ts';
import { missileValue, type Warhead, type Weapon } from '../weapons.ts';
import { diceIn, favourOf, sensorsOf } from './checks.ts';
import { distance, inSight } from './grid.ts';
import { joinLaunchers } from './launchers.ts';
import { unitAt, UNLIMITED, type Arm, type Shot, type Sortie, type Strike, type Unit } from './state.ts';

const EVASIVE_PENALTY = 2;

/** One arm's part in an attack that is being chosen. */
export interface Salvo {
  arm: number;
  warhead: number;
  count: number;
}

export function isTarget(fight: Sortie, unit: Unit, other: Unit): boolean {
  return other.status === 'active' && !other.hidden && areEnemies(fight, unit, other);
}

export function targetsOf(fight: Sortie, unit: Unit): Unit[] {
  return fight.figures.filter((other) => isTarget(fight, unit, other));
}

/** Why the arm cannot be fired at the target from that square, as a fixed phrase, or null if it can. */
export function obstacle(
  { profile: grid }: Sortie,
  unit: Unit,
  arm: Arm,
  target: Unit,
  at = unit.at,
): string | null {
  const range = distance(grid, at, target.at);
  if (arm.range !== undefined && range > arm.range) return 'is out of range';
  for (const keyword of arm.keywords) {
    if (keyword === 'air-to-air' && !target.profile.airborne) return 'only hits aircraft';
    if (keyword === 'sensor-seeking' && !target.emitting)
      return 'needs a target that has used active sensors';
    if (keyword === 'glide' && range >= distance(grid, unit.from, target.at))
      return 'needs a move towards the target';
  }
  return arm.needsSight && !inSight(grid, at, target.at) ? 'has no line of sight' : null;
}

export function shotOf(
  weapon: Weapon,
  warhead: Warhead,
  wits: number,
  arm: number,
  count: number,
  free = false,
): Shot {
  const { keywords } = weapon;
  return {
    name: warhead.name,
    damage: warhead.damage,
    ap: warhead.ap,
    burst: warhead.burst,
    ignoresCover: warhead.ignoresCover,
    arm,
    count,
    free,
    antiAir: keywords.includes('anti-aircraft') || keywords.includes('air-to-air'),
    seeking: keywords.includes('sensor-seeking'),
    suppression: weapon.suppression,
    missile: keywords.includes('missile')
      ? {
          countermeasures: warhead.countermeasures ?? weapon.countermeasures,
          value: missileValue(wits, weapon, warhead),
          highSpeed: keywords.includes('high-speed'),
        }
      : null,
  };
}

/** A designation helps one attack by a friend of whoever made it. */
export function designationFor(fight: Sortie, unit: Unit, { designation }: Unit): number {
  if (!designation || designation.through < fight.round || designation.by === unit.who) return 0;
  return areEnemies(fight, unit, unitAt(fight, designation.by)) ? 0 : designation.dice;
}

function radarPenalty(unit: Unit, arm: Arm): number {
  return arm.guidance === undefined ? unit.profile.sensors - sensorsOf(unit) : 0;
}

export function armDice(unit: Unit, arm: Arm): number {
  return diceIn(arm.pool) - radarPenalty(unit, arm);
}

/** Weapons fired together use the smallest of their pools. */
function poolFor(fight: Sortie, unit: Unit, target: Unit, salvos: readonly Salvo[]): Modifier[] {
  const arm = salvos
    .map((salvo) => nth(unit.profile.arms, salvo.arm))
    .reduce((least, each) => (armDice(unit, each) < armDice(unit, least) ? each : least));
  const running = unit.manoeuvre === 'gun-run' && unit.runTarget === target.who;
  return [
    ...arm.pool,
    dice('No radar', -radarPenalty(unit, arm)),
    dice('Favourite Enemy', arm.gunner ? 0 : favourOf(unit, target)),
    dice('Gun Run', running ? unit.edge : 0),
    dice('Designated', designationFor(fight, unit, target)),
    dice('Flying evasively', unit.manoeuvre === 'evasive' ? -EVASIVE_PENALTY : 0),
  ];
}

/** Fire harms friends too, unless it is Blue on Black's. */
export function mayHarm(fight: Sortie, by: Unit, other: Unit): boolean {
  return (
    other.status === 'active' && (areEnemies(fight, by, other) || !('blue-on-black' in by.profile.traits))
  );
}

/** The target, then the other ground units in its square if any shot bursts. */
export function victimsOf(fight: Sortie, by: Unit, target: Unit, shots: readonly Shot[]): Unit[] {
  const victims = [target];
  if (target.profile.airborne || !shots.some(({ burst }) => burst)) return victims;
  for (const other of fight.figures) {
    const caught = other.at === target.at && !other.profile.airborne && other !== target && other !== by;
    if (caught && mayHarm(fight, by, other)) victims.push(other);
  }
  return victims;
}

export function newStrike(
  by: Unit,
  label: string,
  pool: Modifier[],
  victims: readonly Unit[],
  shots: Shot[],
): Strike {
  return {
    by: by.who,
    label,
    pool,
    from: by.at,
    victims: victims.map(({ who }) => who),
    blanket: false,
    shots,
    kind: 'fire',
    unseen: false,
    score: -1,
    defences: victims.map(() => -1),
  };
}

/** The attack as it would be made. It changes nothing, so previews use it too. */
export function strikeOf(fight: Sortie, unit: Unit, target: Unit, salvos: readonly Salvo[]): Strike {
  const shots = salvos.map(({ arm, warhead, count }) => {
    const weapon = nth(unit.profile.arms, arm);
    return shotOf(
      weapon,
      nth(weapon.warheads, warhead),
      unit.profile.wits,
      arm,
      count,
      weapon.brought === UNLIMITED,
    );
  });
  joinLaunchers(unit, shots);
  const pool = poolFor(fight, unit, target, salvos);
  const strike = newStrike(unit, 'Attack', pool, victimsOf(fight, unit, target, shots), shots);
  strike.unseen = unit.hidden;
  return strike;
}
