import {
  tokenLabel,
  type Board,
  type BoardLine,
  type Box,
  type Ground,
  type Marker,
  type Token,
} from '#shared/board.ts';
import { counted, dotted } from '#shared/wording.ts';
import { sideOf } from '../../../encounter/fight.ts';
import { allSquares, columnOf, fileName, inSight, rowOf, squareName, TERRAIN, type Grid } from './grid.ts';
import { targetOf } from './hits.ts';
import { troopsAboard } from './enlist.ts';
import { unitAt, type Call, type Grant, type Sortie, type Unit } from './state.ts';
import { aimText, isOnStation } from './support/calls.ts';

export const GROUNDS: { sign: string; ground: Ground; name: string }[] = [
  { sign: TERRAIN.cover, ground: 'wood', name: 'Cover' },
  { sign: TERRAIN.high, ground: 'high', name: 'High ground, blocks sight' },
  { sign: TERRAIN.water, ground: 'water', name: 'Water' },
  { sign: TERRAIN.road, ground: 'road', name: 'Road' },
  { sign: TERRAIN.objective, ground: 'cover', name: 'Objective' },
  { sign: TERRAIN.open, ground: 'open', name: 'Open' },
];

function boxOf(grid: Grid, first: number, last = first): Box {
  const [x, y] = [columnOf(grid, first), rowOf(grid, first)];
  return { x, y, width: columnOf(grid, last) - x + 1, height: rowOf(grid, last) - y + 1 };
}

function centreOf(grid: Grid, square: number): { x: number; y: number } {
  return { x: columnOf(grid, square) + 0.5, y: rowOf(grid, square) + 0.5 };
}

function lineOf(grid: Grid, look: BoardLine['look'], from: number, to: number): BoardLine {
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  return { look, x1: a.x, y1: a.y, x2: b.x, y2: b.y };
}

function tokenOf(fight: Sortie, unit: Unit): Token {
  const { who, name, profile, status, hidden } = unit;
  const { team, players } = sideOf(fight, unit);
  const friend = fight.sides.some((side) => side.players && side.team === team);
  return {
    who,
    name,
    label: tokenLabel(name),
    ...centreOf(fight.profile, unit.at),
    look: friend ? 'friend' : 'foe',
    vehicle: profile.vehicle !== null,
    count: troopsAboard(fight, unit).length || undefined,
    out: status !== 'active',
    hidden: hidden && !players,
  };
}

/** Rounds until it lands or, for a jammer, rounds that it still lasts. */
function countdown({ round }: Sortie, { arrives, ends }: Call): number {
  return ends > arrives ? ends - round + 1 : arrives - round;
}

function markersOf(fight: Sortie, call: Call): Marker[] {
  const { squares, variant, name } = call;
  const [first] = squares;
  if (first === undefined) return [];
  const box = variant === 'line' ? boxOf(fight.profile, first) : boxOf(fight.profile, first, squares.at(-1));
  if (call.ends > call.arrives) return [{ ...box, label: 'Jammed', countdown: null }];
  return [{ ...box, label: name, countdown: countdown(fight, call) || null }];
}

function callFact(fight: Sortie, call: Call): Board['facts'][number] {
  const rounds = countdown(fight, call);
  const lasting = call.ends > call.arrives;
  const landing = rounds === 0 ? 'lands this round' : `lands in ${counted(rounds, 'round')}`;
  const text = `${aimText(fight.profile, call)}, ${lasting ? `${counted(rounds, 'round')} left` : landing}`;
  return { name: call.name, text, urgent: !lasting && rounds === 0 };
}

function grantText({ name, usesLeft, stores }: Grant): string {
  const left = usesLeft ?? Object.values(stores)[0];
  return left === undefined ? name : `${name} ×${left}`;
}

/** The players' board has no trace of an enemy that they have not detected. */
export function boardOf(fight: Sortie, audience: 'gm' | 'players'): Board {
  const { profile: grid, strike, agenda, calls } = fight;
  const known = (unit: Unit): boolean => audience === 'gm' || !unit.hidden || sideOf(fight, unit).players;
  const present = fight.figures.filter(
    (unit) => ['active', 'down', 'dead', 'surrendered'].includes(unit.status) && known(unit),
  );
  const open = agenda.at(-1);
  const actor = open?.kind === 'move' || open?.kind === 'act' ? unitAt(fight, open.who) : null;
  const viewpoint = actor && !fight.outcome && audience === 'gm' ? actor : null;
  const firing = strike && !actor && agenda.some(({ kind }) => ['deliver', 'damage', 'burn'].includes(kind));
  const seen = firing && known(unitAt(fight, strike.by)) && known(targetOf(fight, strike));
  const onCall = fight.grants.filter(isOnStation);
  return {
    width: grid.width,
    height: grid.height,
    tokenSize: 0.78,
    stack: { width: 0.98, height: 0.98 },
    ruler: {
      columns: Array.from({ length: grid.width }, (_, column) => fileName(column)),
      rows: Array.from({ length: grid.height }, (_, row) => String(row + 1)),
    },
    places: allSquares(grid).map((square) => {
      const terrain = GROUNDS.find(({ sign }) => sign === grid.terrain[square]);
      const unseen = viewpoint !== null && !inSight(grid, viewpoint.at, square);
      return {
        ...boxOf(grid, square),
        id: square,
        name: dotted([
          squareName(grid, square),
          terrain?.ground !== 'open' && terrain?.name,
          unseen && 'out of sight',
        ]),
        ground: terrain?.ground ?? 'open',
        shaded: unseen,
      };
    }),
    lines: [
      ...calls.flatMap(({ variant, aim, squares }) =>
        variant === 'line' ? [lineOf(grid, 'path', aim, squares.at(-1) ?? aim)] : [],
      ),
      ...(seen ? [lineOf(grid, 'fire', strike.from, targetOf(fight, strike).at)] : []),
    ],
    tokens: present.map((unit) => tokenOf(fight, unit)),
    markers: calls.flatMap((call) => markersOf(fight, call)),
    facts: [
      ...calls.map((call) => callFact(fight, call)),
      ...(onCall.length > 0 ? [{ name: 'On call', text: onCall.map(grantText).join(', ') }] : []),
    ],
    legend: GROUNDS.filter(({ sign }) => sign !== TERRAIN.open && grid.terrain.includes(sign)).map(
      ({ ground, name }) => ({ ground, name }),
    ),
    tools: [{ action: 'move' }, { action: 'terrain', terrain: true }, { action: 'reveal' }],
  };
}
