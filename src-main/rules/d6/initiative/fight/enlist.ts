import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import { fromPips } from '#shared/dice/code.ts';
import { totalOf } from '#shared/dice/pool.ts';
import type { FieldValues } from '#shared/fight.ts';
import type { Aftermath, Recruit } from '../../../encounter/fight-rules.ts';
import { NOBODY, nth, type Figure } from '../../../encounter/fight.ts';
import { ratingValue } from '../../../ratings.ts';
import { ammunitionOf, machineOf, ratingOf, weaponsOf as mountedWeapons } from '../../../vehicles/machine.ts';
import { baseOf, readCode } from '../../pools.ts';
import { averageOf, placed } from '../../skirmish.ts';
import { part, type D6Ruleset } from '../../style.ts';
import {
  isPenalisedAsUntrained,
  shakenAt,
  stressLevelOf,
  stressTrack,
  woundLevelOf,
  WOUNDS,
} from '../conditions.ts';
import { defenceOf, movementOf, resistanceOf } from '../derived.ts';
import { statsOf } from '../items.ts';
import { damageOf, ratingFor, weaponsOf } from '../weapons.ts';
import {
  MARCH_DIFFICULTY,
  MORTAL,
  NEVER,
  SHOCK,
  UNCOUNTED,
  WRECKED,
  type Fighter,
  type InitiativeFight,
  type Skill,
  type Weapon,
} from './state.ts';

const MOST_CLIPS = 100;
const amount = z.number().catch(0);

export function skillOf(ruleset: D6Ruleset, build: Build, ratingId: string): Skill {
  return {
    ...baseOf(ruleset, build, ratingId),
    shakenAt: shakenAt(ruleset, build, ratingId),
    untrained: isPenalisedAsUntrained(ruleset, build, ratingId),
  };
}

export function better(a: Skill, b: Skill): Skill {
  return averageOf(b) > averageOf(a) ? b : a;
}

function armsOf(ruleset: D6Ruleset, { person, vehicle }: Recruit, who: number): Weapon[] {
  const carried = weaponsOf(person).map(({ item, weapon, quantity, roundsSpent }): Weapon => {
    const { kind, targets, stuns, venom } = weapon;
    const uncounted = item.magazine === null && targets === 1;
    return {
      name: item.name,
      itemId: item.id,
      mountId: null,
      pilot: NOBODY,
      kind,
      targets,
      stuns,
      skill: skillOf(ruleset, person.build, ratingFor(ruleset, person, item, weapon)),
      damage: totalOf(damageOf(ruleset, person, item, weapon).modifiers),
      venom: venom === undefined ? null : readCode(venom),
      magazine: item.magazine,
      brought: uncounted
        ? UNCOUNTED
        : item.magazine === null
          ? quantity
          : Math.max(0, item.magazine - roundsSpent),
    };
  });
  const mounts =
    vehicle && !vehicle.state.destroyed ? mountedWeapons(machineOf(ruleset.content, vehicle.state)) : [];
  const mounted = mounts
    .filter(({ lost }) => !lost)
    .map((mount): Weapon => ({
      name: mount.fitting.name,
      itemId: null,
      mountId: mount.id,
      pilot: who,
      kind: 'firearm',
      targets: 1,
      stuns: false,
      skill: skillOf(ruleset, person.build, part(ruleset, 'firearms')),
      damage: fromPips(amount.parse(mount.fitting.stats.damage)),
      venom: null,
      magazine: null,
      brought: ammunitionOf(mount)?.left ?? UNCOUNTED,
    }));
  return [...mounted, ...carried];
}

export function enlist(
  ruleset: D6Ruleset,
  fight: InitiativeFight,
  figure: Figure,
  recruit: Recruit,
  values: FieldValues,
): Fighter {
  const { person } = recruit;
  const { build } = person;
  const skill = (name: string): Skill => skillOf(ruleset, build, part(ruleset, name));
  const pips = (name: string): number => ratingValue(ruleset.content, build, part(ruleset, name));
  const ability = (name: string): number =>
    Math.max(
      0,
      ...build.features.map(({ id }) => amount.parse(ruleset.content.features.get(id)?.stats[name])),
    );
  const weapons = armsOf(ruleset, recruit, figure.who);
  const machine = recruit.vehicle && machineOf(ruleset.content, recruit.vehicle.state);
  const wound = woundLevelOf(person);
  const stress = stressLevelOf(person);
  fight.hasLeaders ||= values.leader === true;
  return {
    ...placed(fight, figure, values, wound),
    status: wound >= MORTAL || stress === SHOCK ? 'down' : figure.status,
    profile: {
      purse: figure.profile.purse,
      build,
      dexterity: skill('dexterity'),
      dodge: skill('dodge'),
      parry: weapons.some(({ kind }) => kind === 'melee')
        ? better(skill('brawling'), skill('melee-weapons'))
        : skill('brawling'),
      stamina: skill('stamina'),
      willpower: skill('willpower'),
      running: skill('running'),
      firearms: skill('firearms'),
      defence: totalOf(defenceOf(ruleset, person)).pips,
      resistance: totalOf(resistanceOf(ruleset, person)),
      movement: totalOf(movementOf(ruleset, person)).pips,
      tieBreak: pips('perception') * 1000 + pips('presence'),
      darkVision: ability('darkVision'),
      pathogenDice: ability('pathogenDice'),
      weapons,
      clips: person.gear.flatMap(({ item, quantity }) =>
        statsOf(item).clip ? Array.from({ length: Math.min(quantity, MOST_CLIPS) }, () => item.id) : [],
      ),
      vehicle: recruit.vehicle?.state ?? null,
      craft: machine && {
        resistance: fromPips(ratingOf(machine, 'resistance')),
        manoeuvre: fromPips(ratingOf(machine, 'manoeuvre')),
        floats: machine.model.stats.skill === part(ruleset, 'boating'),
      },
      together: values.together === true,
      leader: values.leader === true,
    },
    stress,
    episode: 'none',
    stunnedUntil: NEVER,
    outUntil: NEVER,
    dyingSince: wound === MORTAL ? fight.round : NEVER,
    poisonedIn: NEVER,
    submerged: false,
    overboard: false,
    tethered: false,
    wetGuns: false,
    wetRadio: false,
    hull: machine?.destroyed ? WRECKED : (machine?.damage.damaged ?? 0),
    shotsLeft: weapons.map(({ brought }) => brought),
    clipsUsed: 0,
    initiative: 0,
    next: 0,
    held: 0,
    worked: 0,
    marchDifficulty: MARCH_DIFFICULTY,
    flagging: false,
  };
}

/** By mount: the rounds fired from a pilot's vehicle, whoever has manned its guns. */
function firedFrom({ figures }: InitiativeFight, pilot: number): Map<number | null, number> {
  return new Map(
    figures.flatMap(({ profile, shotsLeft }) =>
      profile.weapons.flatMap((gun, at) =>
        gun.pilot === pilot ? [[gun.mountId, gun.brought - nth(shotsLeft, at)] as const] : [],
      ),
    ),
  );
}

export function aftermath(fight: InitiativeFight, fighter: Fighter): Aftermath {
  const { who, profile, wound, stress, status, shotsLeft, clipsUsed, hull } = fighter;
  const roundsSpent: Record<string, number> = {};
  const usedUp: Record<string, number> = {};
  const fired = profile.vehicle && firedFrom(fight, who);
  const use = (itemId: string, count: number): void => {
    if (count > 0) usedUp[itemId] = (usedUp[itemId] ?? 0) + count;
  };
  profile.weapons.forEach(({ itemId, magazine, brought }, at) => {
    const left = nth(shotsLeft, at);
    if (itemId === null) return;
    if (magazine === null) use(itemId, brought - left);
    else roundsSpent[itemId] = (roundsSpent[itemId] ?? 0) + magazine - left;
  });
  for (const itemId of profile.clips.slice(0, clipsUsed)) use(itemId, 1);
  const { vehicle } = profile;
  return {
    conditions: {
      wounds: nth(WOUNDS, Math.min(wound, MORTAL)).id,
      stress: nth(stressTrack.levels, stress).id,
    },
    dead: status === 'dead',
    roundsSpent,
    usedUp,
    vehicle: vehicle && {
      ...vehicle,
      damage: { ...vehicle.damage, damaged: Math.min(hull, WRECKED - 1) },
      destroyed: hull === WRECKED,
      mounts: vehicle.mounts.map((mount) => ({ ...mount, spent: mount.spent + (fired?.get(mount.id) ?? 0) })),
    },
  };
}
