import { z } from 'zod';
import type { Fitting } from '#shared/content/vehicles.ts';
import { PIPS_PER_DIE } from '#shared/dice/code.ts';
import {
  ammunitionOf,
  hasRating,
  ratingOf,
  systemsOf,
  weaponsOf,
  type Machine,
} from '../../vehicles/machine.ts';

/** Dice codes are in pips, and distances in metres. */
const weaponSchema = z.object({
  damage: z.int().default(0),
  /** Dice added to the Gear's Fire Control. */
  accuracy: z.int().default(0),
  /** The effective range. Null for a melee weapon, which has a `difficulty` instead. */
  range: z.number().nullable().default(null),
  difficulty: z.int().nullable().default(null),
  blast: z.number().nullable().default(null),
  cone: z.boolean().default(false),
  rof: z.int().default(0),
  magazine: z.int().nullable().default(null),
  personalScale: z.boolean().default(false),
  thrown: z.boolean().default(false),
  /** Taken off the target's Armour roll. */
  piercing: z.int().default(0),
});
export type WeaponStats = z.infer<typeof weaponSchema>;

export function weaponStats(fitting: Fitting): WeaponStats {
  return weaponSchema.parse(fitting.stats);
}

export interface GearWeapon extends WeaponStats {
  mountId: number;
  name: string;
  /** The Gear's and the weapon's together. */
  fireControl: number;
  /** Null for a weapon that needs none. */
  roundsLeft: number | null;
  lost: boolean;
}

/** A Gear as it stands, with its system damage applied. Dice codes are in pips. */
export interface GearProfile {
  /** Null where it cannot move that way. */
  speeds: { walk: number | null; ground: number | null; hover: number | null };
  maneuver: number;
  hoverManeuver: number;
  armour: { front: number; side: number; rear: number };
  sensors: number;
  sensorKm: number;
  comm: number;
  commKm: number;
  /** Dice off every action, one for each hit that has told. Armour and damage never lose them. */
  penaltyDice: number;
  /** Added to the pilot's Stamina when the Gear is wrecked. */
  crewProtection: number;
  /** Each takes a die off the penalty for several actions; the autopilot only when moving. */
  advancedComputer: boolean;
  autopilot: boolean;
  amphibious: boolean;
  /** It depends on its sensors, and they have failed. */
  blind: boolean;
  /** Null when it has none that works. */
  ecm: number | null;
  stealth: number | null;
  designator: number | null;
  weapons: GearWeapon[];
}

const CRIPPLED_KM = { sensors: 1, comm: 5 };

/** The rating, in pips, of each working system with this effect. One that is not rated gives 0. */
function working(machine: Machine, effect: string): number[] {
  return systemsOf(machine)
    .filter(({ fitting, lost }) => !lost && fitting.stats.effect === effect)
    .map(({ rating, fitting }) => (rating ?? fitting.rating ?? 0) * PIPS_PER_DIE);
}

/** A backup takes the first hit. */
export function hitsToFail(machine: Machine, array: 'sensors' | 'comm'): number {
  return working(machine, `backup-${array}`).length > 0 ? 2 : 1;
}

export function gearProfile(machine: Machine): GearProfile {
  const rating = (id: string): number => ratingOf(machine, id);
  const hits = (id: string): number => machine.damage[id] ?? 0;
  const count = (effect: string): number => working(machine, effect).length;
  const best = (effect: string): number | null =>
    count(effect) > 0 ? Math.max(...working(machine, effect)) : null;
  const speed = (id: string): number | null =>
    hasRating(machine, id) ? Math.max(0, rating(id) - hits('engine') * PIPS_PER_DIE) : null;
  const agility = (id: string): number =>
    hits('actuators') > 0 ? 0 : rating(hasRating(machine, id) ? id : 'maneuver');
  const failed = (array: 'sensors' | 'comm'): boolean => hits(array) >= hitsToFail(machine, array);
  const reach = (array: 'sensors' | 'comm', id: string): number =>
    failed(array) ? Math.min(CRIPPLED_KM[array], rating(id)) : rating(id);

  const side = rating('armour');
  return {
    speeds: { walk: speed('walk'), ground: speed('ground'), hover: speed('hover') },
    maneuver: agility('maneuver'),
    hoverManeuver: agility('hoverManeuver'),
    armour: {
      front: Math.max(side, best('front-armour') ?? 0) + (best('shield') ?? 0),
      side,
      rear: hasRating(machine, 'rearArmour') ? rating('rearArmour') : side,
    },
    sensors: failed('sensors') ? 0 : rating('sensors'),
    sensorKm: reach('sensors', 'sensorKm'),
    comm: failed('comm') ? 0 : rating('comm'),
    commKm: reach('comm', 'commKm'),
    penaltyDice: hits('light'),
    crewProtection: count('containment') + (count('crew-compartment') > 0 ? PIPS_PER_DIE : 0),
    advancedComputer: count('computer') > 0,
    autopilot: count('autopilot') > 0,
    amphibious: count('amphibious') > 0,
    blind: failed('sensors') && count('flaw') > 0,
    ecm: best('ecm'),
    stealth: best('stealth'),
    designator: best('designator'),
    weapons: weaponsOf(machine).map((mount) => {
      const stats = weaponStats(mount.fitting);
      return {
        ...stats,
        mountId: mount.id,
        name: mount.fitting.name,
        magazine: mount.magazine ?? stats.magazine,
        fireControl: Math.max(0, rating('fireControl') + stats.accuracy * PIPS_PER_DIE),
        roundsLeft: ammunitionOf(mount)?.left ?? null,
        lost: mount.lost,
      };
    }),
  };
}
