import type { Modifier } from '#shared/dice/pool.ts';
import type { RollHandler, Spend } from '../../../encounter/fight-rules.ts';
import { areEnemies, inPurse } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { TERRAIN } from './grid.ts';
import { isOut, unitAt, type Context, type Job, type Sortie, type Stat, type Unit } from './state.ts';

export const COVER_DICE = 2;
const SCREEN_DICE = 4;
const SPOT_JAMMING = 3;

export function diceIn(modifiers: readonly Modifier[]): number {
  let dice = 0;
  for (const modifier of modifiers) dice += modifier.dice;
  return dice;
}

export function sensorsOf({ profile, radarLost }: Unit): number {
  return radarLost ? 0 : profile.sensors;
}

/** A co-pilot works the sensors and point defence when they are the better at it. */
export function bestAboard({ profile: { stats, coPilot } }: Unit, stat: Stat): Modifier[] {
  return coPilot && diceIn(coPilot[stat]) > diceIn(stats[stat]) ? coPilot[stat] : stats[stat];
}

export function favourOf(unit: Unit, enemy: Unit): number {
  return unit.profile.traits[enemy.profile.kind] ?? 0;
}

export function stealthOf({ profile }: Unit): number {
  return profile.traits['pop-up-attack'] ?? 0;
}

export function inCover({ profile: grid }: Sortie, { at, profile }: Unit): boolean {
  const sign = grid.terrain[at];
  return !profile.airborne && (sign === TERRAIN.cover || sign === TERRAIN.objective);
}

export function isScreened(fight: Sortie, unit: Unit): boolean {
  for (const { variant, by } of fight.calls)
    if (variant === 'screen' && !areEnemies(fight, unitAt(fight, by), unit)) return true;
  return false;
}

export function isJammed(fight: Sortie, unit: Unit): boolean {
  for (const { variant, by, squares } of fight.calls)
    if (variant === 'spot' && areEnemies(fight, unitAt(fight, by), unit) && squares.includes(unit.at))
      return true;
  return false;
}

/** Combat Electronics as they stand. Nothing takes them below 0. */
export function addElectronics(fight: Sortie, unit: Unit, tally: Tally, seekers = 0): Tally {
  if (unit.blackedOutThrough >= fight.round) return tally;
  const screen = isScreened(fight, unit) ? SCREEN_DICE : 0;
  const full = unit.profile.electronics + screen;
  const jammed = isJammed(fight, unit) ? Math.min(SPOT_JAMMING, full) : 0;
  return tally
    .add('Combat Electronics', unit.profile.electronics)
    .add('Jammer', screen)
    .add('Jammed', -jammed)
    .add('Sensor Seeking', -Math.min(seekers, full - jammed));
}

interface Check {
  label: string;
  routine?: boolean;
  skip?(fight: Sortie, task: Job): boolean;
  pool(fight: Sortie, unit: Unit, tally: Tally, task: Job): void;
  /** Whether the roll matters enough to the side's tactic for a point of fate. */
  worthFate?(fight: Sortie, unit: Unit, task: Job): boolean;
  apply(fight: Sortie, unit: Unit, successes: number, task: Job): void;
}

/** A tactic eases a roll that it is likely to miss by a little. Each die is about half a success. */
function fateFor({ fate }: Context, unit: Unit, { dice, difficulty }: Tally): Spend | null {
  if (!fate || difficulty === null || inPurse(unit, fate.currency) < 1) return null;
  return difficulty > dice / 2 - 0.5 && difficulty <= dice / 2 + 3 ? { boost: fate, count: 1 } : null;
}

/** A unit's roll for successes. It uses up whatever dice the GM has granted. */
export function checkTask(context: Context, check: Check): RollHandler<Sortie, Job> {
  return {
    type: 'roll',
    routine: check.routine,
    skip: check.skip ?? isOut,
    pool(fight, task, tally) {
      const unit = unitAt(fight, task.who);
      check.pool(fight, unit, tally.start(check.label, context.check), task);
      tally.addAll(unit.boons);
    },
    spend(fight, task, tally) {
      const unit = unitAt(fight, task.who);
      return check.worthFate?.(fight, unit, task) ? fateFor(context, unit, tally) : null;
    },
    apply(fight, task, { score }) {
      const unit = unitAt(fight, task.who);
      if (unit.boons.length > 0) unit.boons = [];
      check.apply(fight, unit, Math.max(0, score), task);
    },
  };
}
