import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Modifier, Pool } from '#shared/dice/pool.ts';
import type { Recruit } from '../../../encounter/fight-rules.ts';
import type { Person } from '../../../people.ts';
import { gearWith, heldFeatures } from '../../../plain-stats/sheet-lines.ts';
import { statOf } from '../../../plain-stats/stats.ts';
import {
  ammunitionOf,
  chosenOptions,
  machineOf,
  ratingOf,
  weaponsOf,
  type Machine,
} from '../../../vehicles/machine.ts';
import { pointDefenceRolls, stockCrew } from '../aircraft.ts';
import { STAT_LIMITS } from '../creation.ts';
import { HIT_POINTS, hitPointsLost, kitSchema } from '../sheet.ts';
import { check, effectOf } from '../traits.ts';
import { attackPool, weaponSchema, type Weapon } from '../weapons.ts';
import { UNIT_KINDS, UNLIMITED, type Arm, type Profile, type UnitKind } from './state.ts';

type Ride = NonNullable<Recruit['vehicle']>;

const NO_KIT = { agility: 0, electronics: 0, sensors: 0, armour: 0, civilian: false };
const wornKitSchema = kitSchema.extend({ civilian: z.boolean().catch(false) });
const HEAVIEST_SOFT = 3;
const LIGHTEST_TANK = 10;

function counting({ modifiers }: Pool): Modifier[] {
  return modifiers.filter(({ off }) => !off);
}

function statsOf(content: Content, build: Build, onFoot: boolean): Profile['stats'] {
  const of = (ratingId: string): Modifier[] =>
    counting(check(content, build, { label: '', ratingId, onFoot }));
  return {
    physical: of('physical'),
    wits: of('wits'),
    intelligence: of('intelligence'),
    perception: of('perception'),
    charisma: of('charisma'),
    integrity: of('integrity'),
  };
}

function personal(
  content: Content,
  build: Build,
  onFoot: boolean,
): Pick<Profile, 'stats' | 'wits' | 'charisma' | 'traits' | 'usesPerSession'> {
  const traits: Profile['traits'] = {};
  const usesPerSession: Profile['usesPerSession'] = {};
  for (const { id, feature, subject } of heldFeatures(content, build)) {
    const { bonus, usesPerSession: uses } = effectOf(feature);
    const about = subject.trim().toLowerCase();
    traits[id === 'favourite-enemy' ? about : id] = bonus?.diceBySubject[about] ?? bonus?.dice ?? 0;
    if (uses) usesPerSession[id] = uses;
  }
  const [wits, charisma] = [statOf(build, 'wits'), statOf(build, 'charisma')];
  return { stats: statsOf(content, build, onFoot), wits, charisma, traits, usesPerSession };
}

function armOf(
  content: Content,
  build: Build,
  shot: { id: string; name: string; weapon: Weapon; sensors: number; onFoot: boolean },
  { brought, mountId = null, gunner = null }: Pick<Arm, 'brought'> & Partial<Pick<Arm, 'mountId' | 'gunner'>>,
): Arm {
  const { id, name, weapon } = shot;
  const has = (keyword: Weapon['keywords'][number]): boolean => weapon.keywords.includes(keyword);
  return {
    ...weapon,
    id,
    name,
    pool: counting(attackPool(content, build, shot)),
    mountId,
    gunner,
    brought,
    antiAir: has('anti-aircraft') || has('air-to-air'),
    missile: has('missile'),
    needsSight: !has('missile') && !has('indirect'),
  };
}

/** Weapons of one kind in the same hands are numbered. */
function toldApart(arms: Arm[]): Arm[] {
  return arms.map((arm) => {
    const like = arms.filter(({ id, gunner }) => id === arm.id && gunner === arm.gunner);
    return like.length > 1 ? { ...arm, name: `${arm.name} ${like.indexOf(arm) + 1}` } : arm;
  });
}

export function onFoot(content: Content, { build, gear }: Person, purse: Profile['purse']): Profile {
  const kit = gearWith(gear, wornKitSchema).find(({ worn }) => worn)?.stats ?? NO_KIT;
  const arms = gearWith(gear, weaponSchema).map(({ item, stats: weapon, roundsSpent }) =>
    armOf(
      content,
      build,
      { id: item.id, name: item.name, weapon, sensors: kit.sensors, onFoot: true },
      { brought: item.magazine === null ? UNLIMITED : Math.max(0, item.magazine - roundsSpent) },
    ),
  );
  return {
    ...personal(content, build, true),
    ...kit,
    purse,
    kind: 'infantry',
    airborne: false,
    speed: 0,
    hp: HIT_POINTS,
    stealth: 0,
    pointDefence: 0,
    selfRepair: 0,
    dronePod: false,
    coPilot: null,
    arms,
    crew: [],
    vehicle: null,
    named: true,
  };
}

/** A design that does not say what it is goes by its Armour. */
function kindOf(machine: Machine): UnitKind {
  const { stats } = machine.model;
  if (stats.class) return 'helicopters';
  const armour = ratingOf(machine, 'armour');
  const byArmour =
    armour <= HEAVIEST_SOFT ? 'soft vehicles' : armour < LIGHTEST_TANK ? 'light armour' : 'tanks';
  return UNIT_KINDS.find((kind) => kind === stats.kind) ?? byArmour;
}

/** Crew chiefs take the door guns in order. One with no door gun fires their own weapon from the door. */
function mountedArms(content: Content, machine: Machine, build: Build, crew: Ride['crew']): Arm[] {
  const chiefs = crew.filter(({ post }) => post === 'chiefs');
  const sensors = ratingOf(machine, 'sensors');
  const arms: Arm[] = [];
  for (const mount of weaponsOf(machine)) {
    const weapon = weaponSchema.safeParse(mount.fitting.stats).data;
    if (!weapon || mount.lost) continue;
    const { id, name } = mount.fitting;
    const ammunition = ammunitionOf(mount);
    const load = ammunition ? { brought: ammunition.left, mountId: mount.id } : { brought: UNLIMITED };
    const chief = weapon.doorGun ? chiefs.shift() : undefined;
    const shot = { id, name, weapon, sensors, onFoot: false };
    arms.push(armOf(content, chief?.person.build ?? build, shot, { ...load, gunner: chief?.name }));
  }
  for (const { name, person } of chiefs) {
    const own = gearWith(person.gear, weaponSchema).find(({ item }) => item.magazine === null);
    if (!own) continue;
    const weapon = { ...own.stats, doorGun: true };
    const shot = { id: own.item.id, name: own.item.name, weapon, sensors, onFoot: false };
    arms.push(armOf(content, person.build, shot, { brought: UNLIMITED, gunner: name }));
  }
  return toldApart(arms);
}

export function mounted(
  content: Content,
  { person, purse }: Recruit,
  { state, crew: aboard }: Ride,
): Profile {
  const machine = machineOf(content, state);
  const rating = (id: string): number => ratingOf(machine, id);
  const isNobody = [...content.ratings.keys()].every((id) => statOf(person.build, id) <= STAT_LIMITS.min);
  const stock = isNobody ? stockCrew(content, machine) : null;
  const build = stock ?? person.build;
  const crew = aboard.filter((member) => hitPointsLost(member.person) < HIT_POINTS);
  const coPilot = crew.find(({ post }) => post === 'coPilots');
  const kind = kindOf(machine);
  return {
    ...personal(content, build, false),
    purse,
    kind,
    airborne: kind === 'helicopters' || kind === 'fast movers' || kind === 'drones',
    agility: rating('agility'),
    speed: rating('speed'),
    electronics: rating('electronics'),
    sensors: rating('sensors'),
    hp: rating('hp'),
    armour: rating('armour'),
    stealth: rating('stealth'),
    pointDefence: pointDefenceRolls(machine),
    selfRepair: rating('selfRepair'),
    dronePod: chosenOptions(machine).some(({ id }) => id === 'drone-pod'),
    civilian: false,
    coPilot: coPilot ? statsOf(content, coPilot.person.build, false) : null,
    arms: mountedArms(content, machine, build, crew),
    crew: crew.map(({ name, origin, post, person: member }) => ({
      name,
      origin,
      troop: post === 'leaders' || post === 'troops',
      hp: HIT_POINTS - hitPointsLost(member),
      profile: onFoot(content, member, {}),
    })),
    vehicle: state,
    named: stock === null,
  };
}
