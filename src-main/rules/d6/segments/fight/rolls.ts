import { NO_DICE, PIPS_PER_DIE } from '#shared/dice/code.ts';
import { nth, type Task } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { distance } from '../../skirmish.ts';
import { BANDS, METRES_PER_DIE } from '../ranges.ts';
import {
  ARCS,
  ARMS_REACH,
  GEAR_DISTANCES,
  type Context,
  type Fighter,
  type Hit,
  type SegmentsFight,
  type Skill,
  type Weapon,
} from './state.ts';
import { bandAt, BURST_BONUS, OUT_OF_RANGE, POINT_BLANK } from './tables.ts';

export const SCALE_DICE = 4;

export function fighterOf(fight: SegmentsFight, { who }: Task): Fighter {
  return nth(fight.figures, who);
}

export function canAct({ status, stunned }: Fighter): boolean {
  return status === 'active' && !stunned;
}

export function cannotAct(fight: SegmentsFight, task: Task): boolean {
  return !canAct(fighterOf(fight, task));
}

export function weaponOf(fight: SegmentsFight, { by, weapon }: Hit): Weapon {
  return nth(nth(fight.figures, by).profile.weapons, weapon);
}

export function scaleOf({ profile }: Fighter): number {
  return profile.gear ? GEAR_DISTANCES : 1;
}

export function addRating(tally: Tally, label: string, pips: number): Tally {
  return tally.add(label, Math.trunc(pips / PIPS_PER_DIE), pips % PIPS_PER_DIE);
}

/** `more` counts actions or reactions that are only being considered. */
export function actionRoll(
  context: Context,
  fighter: Fighter,
  skill: Skill,
  tally: Tally,
  label: string,
  more = 0,
  moving = false,
): Tally {
  const { gear } = fighter.profile;
  const several = Math.max(0, fighter.plan.length - 1) + fighter.reactions + more;
  tally
    .start(label, context.skill, skill.base)
    .addAll(skill.plus)
    .add('Several actions', 0 - several);
  if (fighter.wound > 0) tally.add('Injured', -1);
  if (!gear) return tally;
  const computer = gear.advancedComputer && several > 0 ? 1 : 0;
  const autopilot = moving && gear.autopilot && several > computer ? 1 : 0;
  return tally
    .add('Advanced Computer', computer)
    .add('Autopilot', autopilot)
    .add('Light damage', 0 - fighter.dents);
}

function walkingSpeed(
  { terrain }: SegmentsFight,
  { speeds, amphibious }: NonNullable<Fighter['profile']['gear']>,
): number {
  if (terrain === 'water') return amphibious ? Math.min(PIPS_PER_DIE, speeds.walk ?? 0) : 0;
  return (terrain === 'flat' ? (speeds.ground ?? speeds.walk) : speeds.walk) ?? 0;
}

export function hovers(fight: SegmentsFight, { profile: { gear } }: Fighter): boolean {
  return gear !== null && (gear.speeds.hover ?? 0) > walkingSpeed(fight, gear);
}

/** A Gear's best Speed on this ground, in pips. */
export function speedOf(fight: SegmentsFight, { profile: { gear } }: Fighter): number {
  return gear ? Math.max(gear.speeds.hover ?? 0, walkingSpeed(fight, gear)) : 0;
}

/** Penalties shorten no move. */
export function strideOf(fight: SegmentsFight, fighter: Fighter): number {
  const { gear, quickness } = fighter.profile;
  return (
    (gear ? Math.trunc(speedOf(fight, fighter) / PIPS_PER_DIE) : quickness.base.dice) *
    METRES_PER_DIE *
    scaleOf(fighter)
  );
}

function maneuverOf({ profile: { gear }, hovering }: Fighter): number {
  return gear ? (hovering ? gear.hoverManeuver : gear.maneuver) : 0;
}

export function evasionRoll(context: Context, fighter: Fighter, skill: Skill, tally: Tally, more = 0): Tally {
  actionRoll(context, fighter, skill, tally, fighter.profile.gear ? 'Evade' : skill.base.label, more);
  return addRating(tally, 'Maneuver', maneuverOf(fighter));
}

export function reachOf(fighter: Fighter, weapon: Weapon): number {
  return weapon.range === 0
    ? ARMS_REACH * scaleOf(fighter)
    : weapon.range * nth(BANDS, BANDS.length - 1).reach;
}

/** The row of `BURST_BONUS` that applies. */
export function burstBand(fighter: Fighter, weapon: Weapon, target: Fighter): number {
  const metres = distance(fighter, target);
  if (metres <= ARMS_REACH * (weapon.gearScale ? GEAR_DISTANCES : 1)) return POINT_BLANK;
  const band = bandAt(metres, weapon.range);
  return band === OUT_OF_RANGE ? BANDS.length - 1 : band;
}

/** Null out of reach. Cover is no help against a blade, and a blast is aimed at the ground. */
export function difficultyOf(
  fight: SegmentsFight,
  fighter: Fighter,
  weapon: Weapon,
  target: Fighter,
  extra: number,
): number | null {
  const metres = distance(fighter, target);
  if (metres > reachOf(fighter, weapon)) return null;
  if (weapon.range === 0) return Math.max(1, weapon.difficulty + extra);
  const cover = weapon.blast > 0 ? 0 : target.cover + (target.prone ? fight.proneCover : 0);
  return Math.max(1, nth(BANDS, bandAt(metres, weapon.range)).difficulty + cover + extra);
}

/** +1 for a Gear's weapon against a person, −1 for a person's against a Gear, and 0 within one scale. */
function mismatch(weapon: Weapon, { profile }: Fighter): number {
  return Number(weapon.gearScale) - Number(profile.gear !== null);
}

export function attackRoll(
  context: Context,
  fighter: Fighter,
  weapon: Weapon,
  target: Fighter,
  bursts: number,
  tally: Tally,
  more = 0,
): Tally {
  actionRoll(context, fighter, weapon.skill, tally, weapon.name, more).add(
    'Scale',
    -SCALE_DICE * mismatch(weapon, target),
  );
  if (bursts === 0) return tally;
  const { attack } = nth(BURST_BONUS, burstBand(fighter, weapon, target));
  return tally.add('Bursts', attack.dice * bursts, attack.pips * bursts);
}

export function damageRoll(context: Context, weapon: Weapon, hit: Hit, target: Fighter, tally: Tally): Tally {
  const across = mismatch(weapon, target);
  const { damage } = nth(BURST_BONUS, hit.band);
  tally.start('Damage', context.damage, weapon.damage).add('Distance from the blast', 0 - hit.falloff);
  if (across === 0) return tally.add('Bursts', damage.dice * hit.bursts, damage.pips * hit.bursts);
  return hit.crew ? tally : tally.add('Scale', SCALE_DICE * across);
}

export function resistRoll(context: Context, weapon: Weapon, hit: Hit, target: Fighter, tally: Tally): Tally {
  const { gear, stamina, dodge } = target.profile;
  if (gear && !hit.crew) {
    addRating(tally.start('Armour', context.resistance), 'Armour', gear.armour[nth(ARCS, hit.arc)]);
    addRating(tally, 'Armour piercing', 0 - weapon.piercing);
    if (hit.ducked) addRating(tally, 'Maneuver', maneuverOf(target));
  } else {
    tally.start(stamina.base.label, context.resistance, stamina.base).addAll(stamina.plus);
    if (gear) return addRating(tally, 'Crew protection', gear.crewProtection);
    const { dice, pips } = hit.ducked ? dodge.base : NO_DICE;
    tally.add('Dodged the blast', dice, pips);
  }
  return context.ruleset.switches.mixedScale === 'damage'
    ? tally
    : tally.add('Scale', 0 - SCALE_DICE * mismatch(weapon, target));
}
