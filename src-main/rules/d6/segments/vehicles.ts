import { z } from 'zod';
import { formatPips, fromPips, signed } from '#shared/dice/code.ts';
import type { Modifier, Pool } from '#shared/dice/pool.ts';
import type { DerivedValue } from '#shared/sheet.ts';
import { dotted } from '#shared/wording.ts';
import { hasRating, ratingOf, type Machine, type Mounted } from '../../vehicles/machine.ts';
import {
  codeCell,
  codeRoll,
  combinedPool,
  inferredRating,
  plainVehicles,
  ratingStat,
} from '../../vehicles/plain.ts';
import type { Cell, RatingField, Rider, VehicleRules } from '../../vehicles/vehicle-rules.ts';
import { part as playing, type D6Ruleset } from '../style.ts';
import { gearHits, gearTracks } from './gear-damage.ts';
import { gearProfile, weaponStats, type GearProfile, type WeaponStats } from './gear.ts';

export const METRES_A_DIE = 100;

const code = (id: string, name: string): RatingField => ({ id, name, kind: 'dice' });
const km = (id: string, name: string): RatingField => ({ id, name, kind: 'number', unit: ' km' });
const fields = [
  code('walk', 'Walk'),
  code('ground', 'Ground'),
  code('hover', 'Hover'),
  code('maneuver', 'Maneuver'),
  code('hoverManeuver', 'Maneuver in hover'),
  code('armour', 'Armour'),
  code('rearArmour', 'Rear armour'),
  code('fireControl', 'Fire Control'),
  code('sensors', 'Sensors'),
  km('sensorKm', 'Sensor range'),
  code('comm', 'Comm'),
  km('commKm', 'Comm range'),
];

const part = (label: string, pips: number): Modifier => ({ label, ...fromPips(pips) });

function stats(machine: Machine): DerivedValue[] {
  const { speeds, maneuver, hoverManeuver, sensors, sensorKm, comm, commKm } = gearProfile(machine);
  const current: Record<string, number | null> = { ...speeds, maneuver, hoverManeuver, sensors, comm };
  const reach: Record<string, [id: string, km: number]> = {
    sensors: ['sensorKm', sensorKm],
    comm: ['commKm', commKm],
  };
  return fields
    .filter(({ id, kind }) => kind === 'dice' && hasRating(machine, id))
    .map((field) => {
      const stat = ratingStat(machine, field);
      const whole = ratingOf(machine, field.id);
      const now = current[field.id] ?? whole;
      const [rangeId = '', range] = reach[field.id] ?? [];
      const distance =
        field.id in speeds ? `${fromPips(now).dice * METRES_A_DIE} m` : range !== undefined && `${range} km`;
      return {
        ...stat,
        name: distance ? `${stat.name}, ${distance}` : stat.name,
        text: formatPips(now),
        modifiers: now < whole ? [...stat.modifiers, part('System damage', now - whole)] : stat.modifiers,
        inferred: inferredRating(machine, field.id, rangeId),
      };
    });
}

/** The pilot's skill, the Gear's part, and the Gear's light damage. */
function action(
  gear: GearProfile,
  pilot: Rider | null,
  skill: string,
  label: string,
  plus: Modifier[],
): Pool | undefined {
  const damage = gear.penaltyDice > 0 ? [{ label: 'Light damage', dice: -gear.penaltyDice, pips: 0 }] : [];
  return combinedPool(pilot, skill, label, [...plus, ...damage]);
}

function pilotingSkill(ruleset: D6Ruleset, { model }: Machine): string {
  return z.string().catch(playing(ruleset, 'pilot-gear')).parse(model.stats.skill);
}

function rolls(ruleset: D6Ruleset, machine: Machine, pilot: Rider | null): DerivedValue[] {
  const gear = gearProfile(machine);
  const rated = (id: string, pips: number): number | null => (hasRating(machine, id) ? pips : null);
  const piloting = pilotingSkill(ruleset, machine);
  const warfare = playing(ruleset, 'information-warfare');
  const actions: [id: string, label: string, skill: string, aid: string, pips: number | null][] = [
    ['evade', 'Evade', piloting, 'Maneuver', rated('maneuver', gear.maneuver)],
    [
      'evade-hovering',
      'Evade in hover',
      piloting,
      'Maneuver',
      gear.speeds.hover === null ? null : gear.hoverManeuver,
    ],
    ['walk', 'Priority, walking', piloting, 'Walk', gear.speeds.walk],
    ['ground', 'Priority, on flat ground', piloting, 'Ground', gear.speeds.ground],
    ['hover', 'Priority, hovering', piloting, 'Hover', gear.speeds.hover],
    ['scan', 'Scan', warfare, 'Sensors', rated('sensors', gear.sensors)],
    ['signal', 'Signal', warfare, 'Comm', rated('comm', gear.comm)],
    ['jam', 'Jam', warfare, 'ECM', gear.ecm],
    ['hide', 'Hide from a scan', warfare, 'Stealth', gear.stealth],
    ['designate', 'Designate', warfare, 'Target Designator', gear.designator],
  ];
  const values = actions.flatMap(([id, label, skill, aid, pips]) => {
    const pool = pips !== null && action(gear, pilot, skill, label, [part(aid, pips)]);
    return pool
      ? [
          codeRoll(
            id,
            pool,
            id === 'designate' ? 'The text rates the designator but gives it no roll.' : null,
          ),
        ]
      : [];
  });

  const { front, side, rear } = gear.armour;
  const resist = (id: string, label: string, pips: number): DerivedValue =>
    codeRoll(id, { label, mechanic: 'resistance', modifiers: [part('Armour', pips)] });
  if (hasRating(machine, 'armour')) values.push(resist('resist', 'Resist damage', side));
  if (front !== side) values.push(resist('resist-front', 'Resist from the front', front));
  if (rear !== side) values.push(resist('resist-rear', 'Resist from behind', rear));
  return values;
}

function reachOf({ range, difficulty, blast, cone }: WeaponStats): string {
  if (range === null) return `Melee, difficulty ${difficulty ?? 5}`;
  return `${range} m${blast ? `, ${cone ? 'cone' : 'blast'} ${blast} m` : ''}`;
}

function notesOf({ rof, magazine, personalScale, piercing }: WeaponStats): string {
  return dotted([
    rof > 0 && `ROF ${rof}`,
    magazine !== null && `magazine ${magazine}`,
    personalScale && 'personal scale',
    piercing > 0 && `Armour −${formatPips(piercing)}`,
  ]);
}

function weaponCells(ruleset: D6Ruleset, machine: Machine, mount: Mounted, pilot: Rider | null): Cell[] {
  const gear = gearProfile(machine);
  return gear.weapons
    .filter(({ mountId }) => mountId === mount.id)
    .flatMap((weapon) => {
      const { name, fireControl } = weapon;
      const melee = weapon.range === null;
      const attack = melee
        ? action(gear, pilot, pilotingSkill(ruleset, machine), name, [])
        : action(gear, pilot, playing(ruleset, 'gunnery'), name, [part('Fire Control', fireControl)]);
      return [
        attack ? codeCell(attack) : { text: '' },
        { text: melee ? '' : formatPips(fireControl) },
        codeCell({ label: `${name} damage`, mechanic: 'damage', modifiers: [part(name, weapon.damage)] }),
        { text: reachOf(weapon) },
        { text: notesOf(weapon) },
      ];
    });
}

export function garageRules(ruleset: D6Ruleset): VehicleRules {
  return {
    ...plainVehicles(fields),
    pilot: { noun: 'Pilot', verb: 'pilots' },
    stats,
    rolls: (machine, { pilot }) => rolls(ruleset, machine, pilot),
    weaponColumns: ['Attack', 'FC', 'Damage', 'Range', 'Notes'],
    weaponCells: (machine, mount, { pilot }) => weaponCells(ruleset, machine, mount, pilot),
    describe(fitting) {
      if (fitting.kind === 'system') return '';
      const weapon = weaponStats(fitting);
      return dotted([
        `Damage ${formatPips(weapon.damage)}`,
        reachOf(weapon),
        weapon.accuracy !== 0 && `FC ${signed(weapon.accuracy)}D`,
        notesOf(weapon),
      ]);
    },
    tracks: gearTracks,
    posts: () => [],
    hits: gearHits,
  };
}
