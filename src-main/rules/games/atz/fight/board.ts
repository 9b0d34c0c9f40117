import { tokenLabel, type Board, type Place, type Token } from '#shared/board.ts';
import { counted } from '#shared/wording.ts';
import { bandAt, isAfoot, isGerman, isPresent, isSquad, isThreat, membersOf, scores } from './bands.ts';
import { hordeIsHere, isRaining, NONE, sightOf, type Band, type Evacuation } from './state.ts';
import { faceOf } from './tactics.ts';
import { paceOf } from './travel.ts';
import { AREAS, buildingName, PLAZA, ROAD, SIDE } from './village.ts';
import { bandName, headsIn } from './wording.ts';

function hordeText(fight: Evacuation, gm: boolean): string {
  const { hordeTurn, hordeEdge, round } = fight;
  if (hordeIsHere(fight))
    return `${hordeEdge > 0 ? `at edge ${hordeEdge}` : 'here'}, wave ${round - hordeTurn + 1}`;
  return gm && hordeTurn > 0 ? `in ${counted(hordeTurn - round, 'turn')}` : 'on its way';
}

function factsOf(fight: Evacuation, gm: boolean): Board['facts'] {
  const { rain, mist, saved, profile } = fight;
  const following = fight.figures.filter(
    (body) => fight.bands[body.band]?.role === 'team' && scores(fight, body),
  ).length;
  const weather = [mist > 0 && 'mist', rain && (isRaining(fight) ? 'rain' : `rain from turn ${rain.from}`)]
    .filter(Boolean)
    .join(', ');
  const sight = sightOf(fight);
  return [
    {
      name: 'Saved',
      text: `${saved} of ${profile.target}${following > 0 ? `, ${following} following` : ''}`,
    },
    { name: 'Horde', text: hordeText(fight, gm), urgent: hordeIsHere(fight) },
    ...(gm ? [{ name: 'Drawn by gunfire', text: String(fight.drawn) }] : []),
    { name: 'Weather', text: (weather || 'clear') + (sight < Infinity ? `; sight ${sight}″` : '') },
    { name: 'Encounter Rating', text: String(fight.rating) },
  ];
}

/** One token for a group, and a second for the evacuees who follow a team. */
function tokensOf(fight: Evacuation, band: Band): Token[] {
  const present = membersOf(fight, band, isPresent);
  const [first] = present;
  if (!first) return [];
  const { x, y, role } = band;
  const followers = role === 'team' ? present.filter((body) => !isSquad(fight, body)).length : 0;
  const heads = headsIn(fight, band) - followers;
  const ride = fight.rides[band.riding];
  const group: Token = {
    who: faceOf(fight, band),
    label:
      role === 'team'
        ? `T${band.mark}`
        : role === 'zombies'
          ? 'Z'
          : tokenLabel(first.name.replace(/ \d+$/, '')),
    name: bandName(fight, band) + (ride ? `, in the ${ride.name}` : ''),
    x,
    y,
    look: isGerman(band) ? 'friend' : isThreat(band) ? 'foe' : 'neutral',
    vehicle: band.riding !== NONE,
    count: heads > 1 ? heads : undefined,
    out: !isAfoot(fight, band),
  };
  return followers > 0
    ? [
        group,
        {
          who: null,
          label: 'Ev',
          name: `${followers} following Team ${band.mark}`,
          x,
          y,
          look: 'neutral',
          count: followers,
        },
      ]
    : [group];
}

function placesOf({ buildings }: Evacuation): Place[] {
  return [
    { id: 'table', name: 'Open ground', ground: 'open', x: 0, y: 0, width: SIDE, height: SIDE },
    ...AREAS.map((area, at): Place => ({
      ...area,
      id: `area ${at + 1}`,
      name: `Area ${at + 1}`,
      ground: 'zone',
      label: String(at + 1),
    })),
    { ...ROAD, id: 'road', name: 'The road to the exit', ground: 'road', note: 'exit' },
    { ...PLAZA, id: 'plaza', name: 'The plaza', ground: 'road', label: 'Plaza' },
    ...buildings.map(({ floors, searched, ...box }, id): Place => {
      const note = searched >= floors ? 'searched' : counted(floors - searched, 'floor');
      return {
        ...box,
        id,
        name: buildingName(id),
        ground: 'building',
        label: buildingName(id).slice(-1),
        note,
      };
    }),
  ];
}

function reachOf(fight: Evacuation): Board['reach'] {
  const open = fight.agenda.at(-1);
  if (open?.kind !== 'move' || fight.outcome) return undefined;
  const band = bandAt(fight, open);
  return { x: band.x, y: band.y, radius: paceOf(fight, band) };
}

export function boardOf(fight: Evacuation, audience: 'gm' | 'players'): Board {
  const { strafe } = fight;
  const bare = {
    width: SIDE,
    height: SIDE,
    tokenSize: 2.7,
    stack: { width: 12, height: 5 },
    markers: [],
    legend: [],
    facts: factsOf(fight, audience === 'gm'),
  };
  if (fight.profile.companion) return { ...bare, places: [], lines: [], tokens: [], tools: [] };
  const parked = fight.rides.filter(
    ({ seats }, at) =>
      seats > 0 && !fight.bands.some((band) => band.riding === at && headsIn(fight, band) > 0),
  );
  const marks = Array.from({ length: SIDE / 12 }, (_, at) => `${at * 12 + 6}″`);
  return {
    ...bare,
    ruler: { columns: marks, rows: marks },
    places: placesOf(fight),
    reach: reachOf(fight),
    lines: strafe
      ? [{ look: 'fire', x1: strafe.from.x, y1: strafe.from.y, x2: strafe.to.x, y2: strafe.to.y }]
      : [],
    tokens: [
      ...parked.map(({ name, seats, x, y }): Token => ({
        who: null,
        label: tokenLabel(name),
        name: `${name}, empty, ${seats} seats`,
        x,
        y,
        look: 'unknown',
        vehicle: true,
      })),
      ...fight.pefs.map(({ x, y }): Token => ({
        who: null,
        label: '?',
        name: 'Possible enemy force',
        x,
        y,
        look: 'unknown',
      })),
      ...fight.bands.flatMap((band) => tokensOf(fight, band)),
    ],
    tools: [
      { action: 'move' },
      { action: 'zombies' },
      { action: 'pef' },
      { action: 'build', terrain: true },
      { action: 'raze', terrain: true },
    ],
  };
}
