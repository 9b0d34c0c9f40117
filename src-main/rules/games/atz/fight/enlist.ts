import type { Content } from '#shared/content/index.ts';
import type { Item } from '#shared/content/items.ts';
import type { FieldValues } from '#shared/fight.ts';
import type { Aftermath, Recruit } from '../../../encounter/fight-rules.ts';
import { hasFallen, type Figure } from '../../../encounter/fight.ts';
import { statOf } from '../../../plain-stats/stats.ts';
import { machineOf, ratingOf, stockState, type VehicleState } from '../../../vehicles/machine.ts';
import { gunSchema, handWeaponSchema, isZombie, MOVE, skillSchema } from '../sheet.ts';
import { newBand, regroup } from './bands.ts';
import {
  NONE,
  type Band,
  type Body,
  type Evacuation,
  type People,
  type Profile,
  type Ride,
  type Role,
} from './state.ts';
import { areaPoint, type Point } from './village.ts';

const TEAM_SIZE = 3;

export type Arms = Pick<Profile, 'gun' | 'blade'>;

/** The gun with the most shots, and the best hand weapon. */
export function armsOf(items: readonly Item[]): Arms {
  const guns = items.flatMap(({ name, stats }) => {
    const gun = gunSchema.safeParse(stats).data;
    return gun ? [{ name, ...gun }] : [];
  });
  return {
    gun: guns.toSorted((a, b) => b.shots - a.shots || b.range - a.range)[0] ?? null,
    blade: Math.max(0, ...items.map(({ stats }) => handWeaponSchema.safeParse(stats).data?.melee ?? 0)),
  };
}

export function profileOf(
  content: Content,
  people: People,
  rep: number,
  skills: readonly string[],
  arms: Arms,
): Profile {
  const effects = skills.map((id) => skillSchema.parse(content.features.get(id)?.stats ?? {}));
  const sum = (of: 'melee' | 'move'): number => effects.reduce((total, effect) => total + effect[of], 0);
  const move = (people === 'zombie' ? MOVE.zombie : MOVE.living) + sum('move');
  return {
    purse: {},
    people,
    rep,
    ...arms,
    skill: sum('melee'),
    move: Math.max(1, move),
    rage: skills.includes('rage'),
    medic: skills.includes('medic'),
  };
}

export function newBody(figure: Figure, profile: Profile): Body {
  return {
    ...figure,
    profile,
    band: NONE,
    heads: 1,
    starDice: 0,
    light: false,
    infected: false,
    stunned: false,
    ducked: false,
    missed: false,
    tended: false,
    assists: false,
  };
}

export const FIRST_ROLES: Record<People, Role> = {
  civilian: 'wary',
  collabo: 'wary',
  resistant: 'wary',
  german: 'medics',
  crazy: 'crazy',
  zombie: 'zombies',
};

function rideOf(content: Content, state: VehicleState, at: Point): Ride {
  const machine = machineOf(content, state);
  return {
    name: machine.model.name,
    seats: ratingOf(machine, 'seats') + ratingOf(machine, 'outside'),
    move: ratingOf(machine, 'move'),
    x: at.x,
    y: at.y,
  };
}

export function stockRide(content: Content, modelId: string, at: Point): Ride {
  return rideOf(content, stockState(content.vehicles.get(modelId) ?? null), at);
}

/** The squad forms the teams that the plan numbers, or else threes. Anyone else stays with their group. */
function bandFor(fight: Evacuation, body: Body, values: FieldValues): Band {
  const area = Number(values.area);
  if (body.profile.people !== 'german') {
    const previous = fight.figures.at(-1);
    const together = previous?.group === body.group && previous.profile.people === body.profile.people;
    return (
      (together && fight.bands[previous.band]) ||
      newBand(fight, FIRST_ROLES[body.profile.people], areaPoint(area), area)
    );
  }
  const teams = fight.bands.filter(({ role }) => role === 'team');
  const number = Number(values.team);
  const open =
    fight.round === 0
      ? teams.find((team) => (number > 0 ? team.mark === number : team.members.length < TEAM_SIZE))
      : undefined;
  return (
    open ??
    newBand(fight, 'team', areaPoint(area), number || Math.max(0, ...teams.map(({ mark }) => mark)) + 1)
  );
}

export function enlist(
  content: Content,
  fight: Evacuation,
  figure: Figure,
  { person, vehicle }: Recruit,
  values: FieldValues,
): Body {
  const { build, gear, conditions } = person;
  const local =
    build.templateId === 'civilian' || build.templateId === 'collabo' ? build.templateId : 'resistant';
  const squad = fight.sides[figure.side]?.team === fight.sides[0]?.team;
  const people = isZombie(content, build) ? 'zombie' : squad ? 'german' : local;
  const skills = build.features.map(({ id }) => id);
  const rep = statOf(build, 'rep');
  const body = newBody(figure, profileOf(content, people, rep, skills, armsOf(gear.map(({ item }) => item))));
  body.starDice = skills.includes('star-power') ? rep : 0;
  body.light = conditions.wounds === 'light';
  body.infected = conditions.infection === 'infected';
  if (conditions.wounds === 'out') body.status = 'down';
  const band = bandFor(fight, body, values);
  regroup(fight, body, band);
  if (vehicle && !vehicle.state.destroyed) fight.rides.push(rideOf(content, vehicle.state, band));
  return body;
}

export function aftermath(_fight: Evacuation, body: Body): Aftermath {
  const { status, light, infected } = body;
  return {
    conditions: {
      wounds: hasFallen(body) ? 'out' : light ? 'light' : 'unhurt',
      infection: infected ? 'infected' : 'clear',
    },
    dead: status === 'dead',
    roundsSpent: {},
    usedUp: {},
    vehicle: null,
  };
}
