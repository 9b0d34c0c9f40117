import { DICE_LIMIT } from '#shared/dice/code.ts';
import { clamp } from '#shared/numbers.ts';
import { areEnemies } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { addElectronics, bestAboard, COVER_DICE, favourOf, inCover, sensorsOf } from './checks.ts';
import { inSight, pathOf } from './grid.ts';
import { unitAt, type Shot, type Sortie, type Strike, type Unit } from './state.ts';

const AIR_PENALTY = 2;
const SEEKER_DICE = 3;

export function airPenalty({ antiAir }: Pick<Shot, 'antiAir'>, victim: Unit): number {
  return victim.profile.airborne && !antiAir ? AIR_PENALTY : 0;
}

/** The least penalty of any shot: what the attack needs, beyond the defence, to hit with something. */
export function leastPenalty({ shots, kind }: Strike, victim: Unit): number {
  return kind !== 'fire' || shots.some(({ antiAir }) => antiAir) ? 0 : airPenalty({ antiAir: false }, victim);
}

/** Wits and Combat Electronics, or the electronics alone against an attacker who has not been detected. */
export function addDefence(fight: Sortie, unit: Unit, strike: Strike, tally: Tally): Tally {
  const { shots, kind, unseen } = strike;
  if (!unseen) tally.addAll(unit.profile.stats.wits);
  if (kind === 'sead') return tally.add('Sensors', sensorsOf(unit));
  addElectronics(fight, unit, tally, shots.every(({ seeking }) => seeking) ? SEEKER_DICE : 0);
  const covered = kind === 'fire' && inCover(fight, unit) && !shots.every(({ ignoresCover }) => ignoresCover);
  return tally
    .add('Cover', covered ? COVER_DICE : 0)
    .add('Evasive', unit.manoeuvre === 'evasive' ? unit.edge : 0)
    .add('Favourite Enemy', favourOf(unit, unitAt(fight, strike.by)));
}

export function addPointDefence(unit: Unit, tally: Tally): Tally {
  return tally.addAll(bestAboard(unit, 'wits')).add('Sensors', sensorsOf(unit));
}

/** How often a unit fires on a missile: for each square that it sees it enter, or half as many if it is fast. */
export function interceptions(fight: Sortie, unit: Unit, strike: Strike, highSpeed: boolean): number {
  const { pointDefence } = unit.profile;
  if (pointDefence === 0 || unit.status !== 'active' || !areEnemies(fight, unit, unitAt(fight, strike.by)))
    return 0;
  const grid = fight.profile;
  let seen = 0;
  for (const square of pathOf(grid, strike.from, targetOf(fight, strike).at))
    if (inSight(grid, unit.at, square)) seen++;
  return (highSpeed ? Math.ceil(seen / 2) : seen) * pointDefence;
}

export function targetOf(fight: Sortie, { victims }: Strike): Unit {
  return unitAt(fight, victims[0] ?? -1);
}

/** Beating the value destroys one missile, beating twice the value two, and so on. */
export function missilesDestroyed(successes: number, value: number): number {
  return Math.max(0, Math.floor((successes - 1) / Math.max(1, value)));
}

export function armourAgainst({ ap }: Pick<Shot, 'ap'>, { profile }: Unit): number {
  return Math.max(0, profile.armour - ap);
}

/**
 * Every missile that gets through adds its dice to one roll. Rockets, which never run out, would then outdo every
 * other weapon, so each after the first adds only a third of its warhead's dice that pass Armour, and no margin.
 */
export function damageDice(
  shot: Pick<Shot, 'ap' | 'damage' | 'free'>,
  victim: Unit,
  margin: number,
  missiles: number,
): number {
  if (margin < 1 || missiles < 1) return 0;
  const through = shot.damage - armourAgainst(shot, victim);
  const dice = shot.free
    ? through + margin + Math.floor(((missiles - 1) * Math.max(0, through)) / 3)
    : (through + margin) * missiles;
  return clamp(dice, 0, DICE_LIMIT);
}
