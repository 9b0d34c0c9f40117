import type { Field, FieldValues, Option } from '#shared/fight.ts';
import { clamp } from '#shared/numbers.ts';
import {
  figureField,
  flagField,
  numberField,
  optionTo,
  pickField,
  placeField,
  valuesOf,
} from '../../../encounter/fields.ts';
import type { Choice } from '../../../encounter/fight-rules.ts';
import { pointFields } from './activation.ts';
import { bringZombies, SIGHT } from './arrivals.ts';
import { bandAt, bodyAt, newBand, regroup } from './bands.ts';
import { rollEncounter } from './clock.ts';
import type { Context } from './context.ts';
import { FIRST_ROLES } from './enlist.ts';
import { NONE, type Band, type Body, type Evacuation } from './state.ts';
import { faceOf } from './tactics.ts';
import { place } from './travel.ts';
import { AREAS, buildingName, centreOf, EXIT, MOST_BUILDINGS, PLAZA, SIDE } from './village.ts';
import { bandName, headsIn } from './wording.ts';

const OWN_GROUP = -2;

function onTable(fight: Evacuation): Band[] {
  return fight.bands.filter((band) => faceOf(fight, band) !== NONE);
}

export function figureFields(fight: Evacuation, body: Body): Field[] {
  const zombie = body.profile.people === 'zombie';
  const others = onTable(fight).filter(
    (band) => band.id !== body.band && (band.role === 'zombies') === zombie && headsIn(fight, band) > 0,
  );
  const choices = [
    { value: body.band, name: 'As now' },
    { value: OWN_GROUP, name: 'A group of their own' },
    ...others.map((band) => ({ value: band.id, name: bandName(fight, band) })),
  ];
  const range = (value: number, least: number, most: number): [number, number] => [
    Math.min(least, value),
    Math.max(most, value),
  ];
  return [
    numberField('rep', 'REP', body.profile.rep, range(body.profile.rep, 1, 6)),
    ...(zombie
      ? [numberField('heads', 'Zombies in the pack', body.heads, range(body.heads, 1, 1000))]
      : [
          flagField('light', 'Lightly wounded', body.light),
          flagField('infected', 'Infected', body.infected),
          numberField('starDice', 'Star Power dice', body.starDice, range(body.starDice, 0, 6)),
        ]),
    flagField('stunned', 'Knocked over', body.stunned),
    ...(fight.profile.companion ? [] : [pickField('band', 'Goes with', choices, body.band)]),
  ];
}

export function edit(fight: Evacuation, body: Body, values: FieldValues): void {
  body.profile = { ...body.profile, rep: Number(values.rep) };
  body.heads = Number(values.heads ?? 1);
  body.starDice = Number(values.starDice ?? 0);
  body.light = values.light === true;
  body.infected = values.infected === true;
  body.stunned = values.stunned === true;
  const old = fight.bands[body.band];
  if (values.band === OWN_GROUP) {
    const mark =
      old?.role === 'team'
        ? Math.max(...fight.bands.map((band) => (band.role === 'team' ? band.mark : 0))) + 1
        : (old?.mark ?? 0);
    const role = old?.role ?? (body.side === 0 ? 'team' : FIRST_ROLES[body.profile.people]);
    regroup(fight, body, newBand(fight, role, old ?? EXIT, mark));
  } else if (values.band !== undefined && values.band !== body.band)
    regroup(fight, body, bandAt(fight, { band: Number(values.band) }));
}

function boardTools(fight: Evacuation): Option[] {
  const point = pointFields(centreOf(PLAZA));
  const faces = onTable(fight).map((band) => bodyAt(fight, faceOf(fight, band)));
  const houses = fight.buildings.map((_, value) => ({ value, name: buildingName(value) }));
  return [
    faces.length > 0 &&
      optionTo('move', 'Move a group', [
        figureField('who', 'Group', faces, (body) => bandName(fight, bandAt(fight, body))),
        ...point,
      ]),
    optionTo('zombies', 'Add zombies', [numberField('count', 'How many', 3, [1, 500]), ...point]),
    optionTo('pef', 'Add a PEF', point),
    houses.length < MOST_BUILDINGS &&
      optionTo('build', 'Add a building', [
        numberField('floors', 'Floors', 2, [1, 9]),
        numberField('width', 'Wide', 8, [2, 24]),
        numberField('height', 'Deep', 7, [2, 24]),
        ...point,
      ]),
    houses.length > 0 && optionTo('raze', 'Remove a building', [placeField('building', 'Building', houses)]),
  ].filter((option) => option !== false);
}

export function interventions(fight: Evacuation): Option[] {
  const number = (id: string, name: string, value: number, most: number, hint?: string): Field =>
    numberField(id, name, value, [0, Math.max(most, value)], hint);
  return [
    ...(fight.profile.companion ? [] : boardTools(fight)),
    optionTo('encounter', 'Roll an encounter'),
    optionTo('set', 'Set the clock, weather and score', [
      number('hordeTurn', 'The horde’s turn', fight.hordeTurn, 100, 'At 0 it never comes.'),
      numberField(
        'hordeEdge',
        'The horde’s edge',
        fight.hordeEdge,
        [Math.min(1, fight.hordeEdge), AREAS.length],
        'Every wave comes in there. It is rolled as the first one lands.',
      ),
      number('drawn', 'Drawn by gunfire', fight.drawn, 1000),
      number('saved', 'Civilians saved', fight.saved, 1000),
      number('rating', 'Encounter Rating', fight.rating, 6),
      flagField('mist', 'Mist', fight.mist > 0),
      flagField('rain', 'Rain', fight.rain !== null),
    ]),
  ];
}

export function intervene(context: Context, fight: Evacuation, choice: Choice): void {
  const values = valuesOf(choice);
  const number = (id: string): number => Number(values[id]);
  const point = { x: number('x'), y: number('y') };
  switch (choice.action) {
    case 'move':
      return place(fight, bandAt(fight, bodyAt(fight, number('who'))), point);
    case 'zombies':
      return bringZombies(context, fight, number('count'), point);
    case 'encounter':
      return rollEncounter(fight);
    case 'pef':
      fight.pefs.push(point);
      break;
    case 'build': {
      const [width, height] = [number('width'), number('height')];
      const corner = (centre: number, size: number): number =>
        clamp(Math.round(centre - size / 2), 0, SIDE - size);
      fight.buildings.push({
        x: corner(point.x, width),
        y: corner(point.y, height),
        width,
        height,
        floors: number('floors'),
        searched: 0,
      });
      break;
    }
    case 'raze':
      fight.buildings.splice(number('building'), 1);
      break;
    default:
      Object.assign(fight, {
        hordeTurn: number('hordeTurn'),
        hordeEdge: number('hordeEdge'),
        drawn: number('drawn'),
        saved: number('saved'),
        rating: number('rating'),
      });
      fight.mist = values.mist ? fight.mist || SIGHT.mist : 0;
      fight.rain = values.rain ? (fight.rain ?? { from: fight.round, sight: SIGHT.rain }) : null;
  }
}
