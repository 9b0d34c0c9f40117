import { onOffer } from '#shared/content/entry.ts';
import type { Content } from '#shared/content/index.ts';
import type { Field, Plan, Side } from '#shared/fight.ts';
import { sideSchema } from '#shared/fight.ts';
import { flagField, numberField, pickField } from '../../../encounter/fields.ts';
import type { Fight } from '../../../encounter/fight.ts';
import { stockRide } from './enlist.ts';
import { NONE, type Evacuation, type Ride, type TableUse } from './state.ts';
import { EXIT, readVillage } from './village.ts';

export const LATEST_TURN = 100;

const TABLES: Record<TableUse, { id: string; name: string }> = {
  building: { id: 'building', name: 'Table for buildings' },
  pef: { id: 'pef-contact', name: 'Table for PEFs' },
  encounter: { id: 'encounter', name: 'Table for encounters' },
  horde: { id: 'horde', name: 'Table for the horde' },
};

/** Every number of the scenario, and the four tables that it starts from. A copy can point at tables of its own. */
export function scenarioFields(content: Content): Field[] {
  const choices = onOffer(content.tables).map(({ id, name }) => ({ value: id, name }));
  return [
    flagField(
      'companion',
      'With miniatures',
      false,
      'No board: Muster keeps the clock and rolls the tables.',
    ),
    { kind: 'number', id: 'target', name: 'Civilians to save', value: 20, min: 1, max: 500, harder: true },
    numberField('rating', 'Encounter Rating', 4, [1, 6]),
    numberField('noiseOn', 'A shot draws a zombie on', 6, [1, 6], 'That face or higher.'),
    numberField('hordeTurn', 'The horde’s turn', 0, [0, LATEST_TURN], 'At 0 it is rolled on its table.'),
    numberField('lastTurn', 'Last turn', 40, [1, LATEST_TURN]),
    numberField('pefs', 'PEFs', 3, [0, 20]),
    {
      kind: 'number',
      id: 'zombies',
      name: 'Zombies in the plaza',
      value: 0,
      min: 0,
      max: 200,
      harder: true,
      hint: 'The scenario starts with none.',
    },
    numberField('trucks', 'Trucks', 2, [0, 20], 'Besides any that the party brings.'),
    numberField('halftracks', 'Halftracks', 1, [0, 20]),
    ...Object.entries(TABLES).map(([use, { id, name }]) => pickField(`${use}Table`, name, choices, id)),
  ];
}

export const groupFields: Field[] = [
  numberField('team', 'Team', 0, [0, 20], 'For the squad. At 0 they form teams of three.'),
  numberField('area', 'Enters at area', 6, [1, 6]),
];

/** The tables bring figures on for the second and third sides, so a plan that lacks them is given them. */
function withAllSides(sides: Side[]): Side[] {
  const team = Math.max(...sides.map((side) => side.team)) + 1;
  const missing = ['The squad', 'The dead', 'Villagers and others'].slice(sides.length);
  return [...sides, ...missing.map((name, at) => sideSchema.parse({ name, team: team + at }))];
}

export function open(
  content: Content,
  blank: Fight & { figures: never[]; agenda: never[]; events: never[] },
  { values, board }: Plan,
): Evacuation {
  const number = (id: string): number => Number(values[id]);
  const table = (use: TableUse): string => String(values[`${use}Table`]);
  const rides = (modelId: string, count: number): Ride[] =>
    Array.from({ length: count }, () => stockRide(content, modelId, EXIT));
  return {
    ...blank,
    sides: withAllSides(blank.sides),
    profile: {
      companion: values.companion === true,
      target: number('target'),
      lastTurn: number('lastTurn'),
      noiseOn: number('noiseOn'),
      pefs: number('pefs'),
      zombies: number('zombies'),
      tables: {
        building: table('building'),
        pef: table('pef'),
        encounter: table('encounter'),
        horde: table('horde'),
      },
    },
    bands: [],
    rides: [...rides('truck', number('trucks')), ...rides('halftrack', number('halftracks'))],
    buildings: readVillage(board),
    pefs: [],
    rating: number('rating'),
    hordeTurn: number('hordeTurn'),
    hordeEdge: 0,
    drawn: 0,
    unheard: 0,
    mist: 0,
    rain: null,
    used: [],
    draws: 0,
    dice: { german: 0, zombie: 0 },
    subdued: false,
    saved: 0,
    strafe: null,
    ownGroup: NONE,
  };
}
