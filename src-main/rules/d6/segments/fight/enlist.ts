import { z } from 'zod';
import { fromPips } from '#shared/dice/code.ts';
import { totalOf } from '#shared/dice/pool.ts';
import type { FieldValues } from '#shared/fight.ts';
import { stepsDown } from '#shared/sheet.ts';
import type { Aftermath, Recruit } from '../../../encounter/fight-rules.ts';
import { nth, type Figure } from '../../../encounter/fight.ts';
import type { Person } from '../../../people.ts';
import { machineOf, type Machine } from '../../../vehicles/machine.ts';
import { baseOf } from '../../pools.ts';
import { placed } from '../../skirmish.ts';
import { part, type D6Ruleset } from '../../style.ts';
import { gearProfile, type GearWeapon } from '../gear.ts';
import { isThrown, statsOf } from '../items.ts';
import { damageOf, modifiers, protectionOf, skillFor, woundTrack } from '../sheet.ts';
import {
  CRITICAL,
  DYING,
  GEAR_DISTANCES,
  UNCOUNTED,
  type Fighter,
  type Profile,
  type SegmentsFight,
  type Skill,
  type Weapon,
} from './state.ts';

const UNARMED_DIFFICULTY = 5;
const SPACING = 5;

/** Wounds are left out, since they change during a fight. */
function skillOf(ruleset: D6Ruleset, person: Person, ratingId: string): Skill {
  return {
    base: baseOf(ruleset, person.build, ratingId),
    plus: modifiers(ruleset, { ...person, conditions: {} }, ratingId),
  };
}

function unarmed(ruleset: D6Ruleset, person: Person): Weapon {
  const { dice, pips } = baseOf(ruleset, person.build, part(ruleset, 'strength'));
  return {
    name: 'Brawling',
    itemId: null,
    mountId: null,
    skill: skillOf(ruleset, person, part(ruleset, 'brawling')),
    damage: { dice, pips },
    range: 0,
    difficulty: UNARMED_DIFFICULTY,
    rof: 0,
    blast: 0,
    scatters: 'never',
    gearScale: false,
    cannotKill: false,
    piercing: 0,
    magazine: UNCOUNTED,
    brought: UNCOUNTED,
  };
}

function carried(ruleset: D6Ruleset, person: Person): { weapon: Weapon; loaded: number }[] {
  const hands = unarmed(ruleset, person);
  const arms = person.gear.flatMap(({ item, quantity, roundsSpent }) => {
    const stats = statsOf(item).weapon;
    if (!stats) return [];
    const thrown = isThrown(item, stats);
    const magazine = thrown ? quantity : (item.magazine ?? UNCOUNTED);
    const weapon: Weapon = {
      ...hands,
      name: item.name,
      itemId: item.id,
      skill: skillOf(ruleset, person, skillFor(ruleset, item, stats)),
      damage: totalOf(damageOf(ruleset, person, item, stats).modifiers),
      range: stats.range ?? 0,
      difficulty: stats.difficulty,
      rof: stats.rof,
      blast: stats.blast ?? 0,
      scatters: thrown ? 'always' : 'miss',
      cannotKill: stats.cannotKill,
      magazine,
      brought: thrown ? quantity : UNCOUNTED,
    };
    return [{ weapon, loaded: item.magazine === null ? magazine : Math.max(0, magazine - roundsSpent) }];
  });
  return [...arms, { weapon: hands, loaded: UNCOUNTED }];
}

function mounted(mount: GearWeapon, piloting: Skill, gunnery: Skill): { weapon: Weapon; loaded: number } {
  const brought = mount.roundsLeft ?? UNCOUNTED;
  const magazine = mount.magazine ?? brought;
  const weapon: Weapon = {
    name: mount.name,
    itemId: null,
    mountId: mount.mountId,
    skill:
      mount.range === null
        ? piloting
        : { ...gunnery, plus: [...gunnery.plus, { label: 'Fire Control', ...fromPips(mount.fireControl) }] },
    damage: fromPips(mount.damage),
    range: mount.range ?? 0,
    difficulty: mount.difficulty ?? UNARMED_DIFFICULTY,
    rof: mount.rof,
    blast: mount.blast ?? 0,
    scatters: mount.cone ? 'never' : mount.thrown ? 'always' : 'miss',
    gearScale: !mount.personalScale,
    cannotKill: false,
    piercing: mount.piercing,
    magazine,
    brought,
  };
  return { weapon, loaded: brought === UNCOUNTED ? magazine : Math.min(magazine, brought) };
}

/** The part of a profile that a Gear's damage changes. */
export function gearOf(machine: Machine): Pick<Profile, 'gear' | 'vehicle'> & { mounts: GearWeapon[] } {
  const { weapons, ...gear } = gearProfile(machine);
  const { modelId, choices, customised, damage, destroyed } = machine;
  const mounts = machine.mounts.map(({ fitting: _, ...mount }) => mount);
  return { gear, vehicle: { modelId, choices, customised, mounts, damage, destroyed }, mounts: weapons };
}

export function enlist(
  ruleset: D6Ruleset,
  fight: SegmentsFight,
  figure: Figure,
  { person, vehicle }: Recruit,
  values: FieldValues,
): Fighter {
  const skill = (name: string): Skill => skillOf(ruleset, person, part(ruleset, name));
  const machine = vehicle && !vehicle.state.destroyed ? machineOf(ruleset.content, vehicle.state) : null;
  const ride = machine && gearOf(machine);
  const piloting = skill(z.string().catch('pilot-gear').parse(machine?.model.stats.skill));
  const arms = ride
    ? ride.mounts.map((mount) => mounted(mount, piloting, skill('gunnery')))
    : carried(ruleset, person);
  const wound = stepsDown(woundTrack, person.conditions);
  const abreast = fight.figures.filter(({ side }) => side === figure.side).length;
  return {
    ...placed(fight, figure, values, wound),
    status: wound >= CRITICAL ? 'down' : figure.status,
    profile: {
      purse: figure.profile.purse,
      quickness: ride ? piloting : skill('dexterity'),
      dodge: ride ? piloting : skill('dodge'),
      meleeParry: skill('melee-parry'),
      brawlingParry: skill('brawling-parry'),
      senses: skill(ride ? 'information-warfare' : 'search'),
      stamina: { base: skill('stamina').base, plus: protectionOf(person) },
      weapons: arms.map(({ weapon }) => weapon),
      gear: ride?.gear ?? null,
      vehicle: ride?.vehicle ?? null,
    },
    across: abreast * SPACING * (ride ? GEAR_DISTANCES : 1),
    stunned: false,
    prone: false,
    hovering: false,
    designated: false,
    roundsDying: 0,
    dents: ride?.gear?.penaltyDice ?? 0,
    wrecked: false,
    loaded: arms.map(({ loaded }) => loaded),
    fired: arms.map(() => 0),
    lost: arms.map((_, at) => ride?.mounts[at]?.lost ?? false),
    plan: [],
    reactions: 0,
    priority: 0,
    pending: false,
  };
}

export function aftermath({ profile, wound, status, loaded, fired, dents, wrecked }: Fighter): Aftermath {
  const { weapons, vehicle } = profile;
  const roundsSpent: Record<string, number> = {};
  const usedUp: Record<string, number> = {};
  weapons.forEach(({ itemId, magazine, brought }, at) => {
    if (itemId === null || magazine === UNCOUNTED) return;
    const gone = magazine - nth(loaded, at);
    if (brought === UNCOUNTED) roundsSpent[itemId] = (roundsSpent[itemId] ?? 0) + gone;
    else if (gone > 0) usedUp[itemId] = (usedUp[itemId] ?? 0) + gone;
  });
  const firedFrom = (id: number): number => fired[weapons.findIndex(({ mountId }) => mountId === id)] ?? 0;
  return {
    conditions: { [woundTrack.id]: nth(woundTrack.levels, Math.min(wound, DYING)).id },
    dead: status === 'dead',
    roundsSpent,
    usedUp,
    vehicle: vehicle && {
      ...vehicle,
      mounts: vehicle.mounts.map((mount) => ({ ...mount, spent: mount.spent + firedFrom(mount.id) })),
      damage: { ...vehicle.damage, light: dents },
      destroyed: wrecked,
    },
  };
}
