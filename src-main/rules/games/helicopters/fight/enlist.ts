import type { Content } from '#shared/content/index.ts';
import type { Field, FieldValues } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { flagField, numberField } from '../../../encounter/fields.ts';
import type { Aftermath, Recruit } from '../../../encounter/fight-rules.ts';
import { nth, NOBODY, sideOf, type Figure } from '../../../encounter/fight.ts';
import { newFigure } from '../../../encounter/start.ts';
import type { VehicleState } from '../../../vehicles/machine.ts';
import { hitPointsLost, wounds } from '../sheet.ts';
import { fileName, LONGEST_SIDE } from './grid.ts';
import { mounted, onFoot } from './profile.ts';
import { UNLIMITED, type Passenger, type Profile, type Sortie, type Unit } from './state.ts';

const ANYWHERE = 'At 0, the players start on the bottom edge and everyone else spreads out near the top.';

export const groupFields: Field[] = [
  numberField('column', 'File (A is 1)', 0, [0, LONGEST_SIDE], ANYWHERE),
  numberField('row', 'Row', 0, [0, LONGEST_SIDE], ANYWHERE),
  flagField(
    'hidden',
    'Hidden',
    true,
    'Cannot be attacked, or seen by the players, until it fires or is detected.',
  ),
];

/** The flight lines up from the middle of its edge. Others stand three squares apart, out of each other's bursts. */
function startingSquare(fight: Sortie, figure: Figure, values: FieldValues): number {
  const { width, height } = fight.profile;
  const [column, row] = [Number(values.column), Number(values.row)];
  if (column > width || row > height)
    throw new Refusal(`${figure.name} starts off the map, which ends at ${fileName(width - 1)}${height}.`);
  const { players } = sideOf(fight, figure);
  const before = fight.figures.filter((other) => sideOf(fight, other).players === players).length;
  const offset = Math.ceil(before / 2) * (before % 2 === 1 ? -1 : 1) * (players ? 1 : 3);
  const usualColumn = (((Math.floor(width / 2) + offset) % width) + width) % width;
  const usualRow = players ? height - 1 : (1 + Math.floor(before / 4)) % Math.ceil(height / 2);
  return (row > 0 ? row - 1 : usualRow) * width + (column > 0 ? column - 1 : usualColumn);
}

function unitOf(figure: Figure, profile: Profile, at: number, hp: number): Unit {
  return {
    ...figure,
    status: hp > 0 ? figure.status : 'down',
    profile,
    at,
    hp,
    rounds: profile.arms.map(({ brought }) => brought),
    used: {},
    initiative: -1,
    troopsLanded: false,
    from: at,
    manoeuvre: 'none',
    declaredIn: 0,
    edge: 0,
    runTarget: NOBODY,
    attacks: 0,
    fired: [],
    called: false,
    concealment: 0,
    concealedIn: 0,
    emitting: false,
    suppression: 0,
    designation: null,
    blackedOutThrough: 0,
    radarLost: false,
    boons: [],
  };
}

export function enlist(
  content: Content,
  fight: Sortie,
  figure: Figure,
  recruit: Recruit,
  values: FieldValues,
): Unit {
  const { vehicle, person, purse } = recruit;
  const profile = vehicle ? mounted(content, recruit, vehicle) : onFoot(content, person, purse);
  const lost = vehicle ? (vehicle.state.damage.hp ?? 0) : hitPointsLost(person);
  const hp = vehicle?.state.destroyed ? 0 : Math.max(0, profile.hp - lost);
  const unit = unitOf(figure, profile, startingSquare(fight, figure, values), hp);
  return { ...unit, hidden: values.hidden === true, used: { ...recruit.uses } };
}

/** Crew who are in the fight as units of their own are not aboard. */
export function stillAboard({ figures }: Sortie, { profile, troopsLanded }: Unit): Passenger[] {
  return profile.crew.filter(
    ({ troop, origin }) =>
      !(troop && troopsLanded) && !(origin && figures.some((figure) => figure.origin === origin)),
  );
}

export function troopsAboard(fight: Sortie, unit: Unit): Passenger[] {
  return stillAboard(fight, unit).filter(({ troop }) => troop);
}

/** Someone who leaves an aircraft, on their feet or in its wreck, becomes a unit of their own. */
export function disembark(fight: Sortie, carrier: Unit, { name, origin, profile, hp }: Passenger): Unit {
  const figure = { ...newFigure(fight, name, carrier.side, carrier.group), origin, hidden: carrier.hidden };
  const unit = unitOf(figure, profile, carrier.at, hp);
  fight.figures.push(unit);
  return unit;
}

function vehicleAfter(unit: Unit, state: VehicleState): VehicleState {
  const { arms, hp } = unit.profile;
  const mounts = state.mounts.map((mount) => {
    const arm = arms.findIndex(({ mountId }) => mountId === mount.id);
    const fired = arm < 0 ? 0 : nth(arms, arm).brought - nth(unit.rounds, arm);
    return { ...mount, spent: Math.max(0, mount.spent + fired) };
  });
  return { ...state, mounts, damage: { ...state.damage, hp: hp - unit.hp }, destroyed: unit.hp === 0 };
}

export function aftermath(content: Content, unit: Unit): Aftermath {
  const { vehicle, arms, hp } = unit.profile;
  const common = { dead: unit.status === 'dead', usedUp: {}, uses: unit.used };
  if (vehicle) {
    const conditions: Aftermath['conditions'] = unit.hp === 0 && unit.hurt ? { [wounds.id]: 'down' } : {};
    return { ...common, conditions, roundsSpent: {}, vehicle: vehicleAfter(unit, vehicle) };
  }
  const counted = arms.flatMap(({ id, brought }, at): [string, number][] =>
    brought === UNLIMITED
      ? []
      : [[id, Math.max(0, (content.items.get(id)?.magazine ?? 0) - nth(unit.rounds, at))]],
  );
  const conditions = { [wounds.id]: nth(wounds.levels, hp - unit.hp).id };
  return { ...common, conditions, roundsSpent: Object.fromEntries(counted), vehicle: null };
}
