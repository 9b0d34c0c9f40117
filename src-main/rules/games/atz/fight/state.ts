import type { Variables } from '../../../dice/table-dice.ts';
import type { EngineEvent, Fight, Figure } from '../../../encounter/fight.ts';
import type { Building, Point } from './village.ts';

export const NONE = -1;
/** The sides after the squad's. */
export const DEAD_SIDE = 1;
export const OTHERS_SIDE = 2;

type Parleyed = 'civilian' | 'collabo' | 'resistant';
export type People = Parleyed | 'german' | 'crazy' | 'zombie';

interface Gun {
  name: string;
  range: number;
  shots: number;
}

export interface Profile {
  purse: Record<string, number>;
  people: People;
  rep: number;
  gun: Gun | null;
  /** Melee dice from a hand weapon, and from skills. */
  blade: number;
  skill: number;
  move: number;
  rage: boolean;
  medic: boolean;
}

export interface Body extends Figure {
  profile: Profile;
  band: number;
  /** A pack of zombies is one figure. */
  heads: number;
  starDice: number;
  light: boolean;
  infected: boolean;
  /** Sits out their group's next activation. */
  stunned: boolean;
  /** In cover until their group next acts. */
  ducked: boolean;
  /** Missed in this volley, and yet to react. */
  missed: boolean;
  tended: boolean;
  /** An evacuee who fights alongside the squad. */
  assists: boolean;
}

/**
 * `wary` have yet to be talked round, `defiant` are disarmed but must be beaten, `leaving` head for an edge,
 * and `waiting` are evacuees with no German to follow.
 */
export type Role =
  | 'team'
  | 'waiting'
  | 'wary'
  | 'hostile'
  | 'defiant'
  | 'leaving'
  | 'crazy'
  | 'runners'
  | 'medics'
  | 'press'
  | 'zombies';

/** Figures that stand, activate and move together. */
export interface Band extends Point {
  id: number;
  role: Role;
  members: number[];
  riding: number;
  fastIn: number;
  talkedIn: number;
  /** A team's number, or the area that others came in by. */
  mark: number;
  /** The building that a team is making for. */
  bound: number;
  /** The group that it tied with in its last melee. */
  locked: number;
}

export interface Ride extends Point {
  name: string;
  seats: number;
  move: number;
}

export type TableUse = 'building' | 'pef' | 'encounter' | 'horde';

interface Scenario {
  companion: boolean;
  target: number;
  lastTurn: number;
  noiseOn: number;
  pefs: number;
  zombies: number;
  tables: Record<TableUse, string>;
}

/** Whoever a table brings on joins `band`. */
export interface Drawing {
  who: number;
  table: string;
  band: number;
  variables: Variables;
  depth: number;
}

export interface Talk {
  who: number;
  /** NONE with miniatures. */
  band: number;
  other: number;
  people: Parleyed;
  ourRep: number;
  theirRep: number;
  /** How many more of the Germans are armed. */
  armed: number;
  score: number;
}

interface Between {
  who: number;
  band: number;
  other: number;
}

export type Task =
  | {
      kind:
        | 'clock'
        | 'place-pef'
        | 'german-die'
        | 'zombie-die'
        | 'wave-area'
        | 'wave'
        | 'look'
        | 'table-side'
        | 'noise-dice';
      who: number;
    }
  | { kind: 'heading'; who: number; area: number }
  | { kind: 'infection' | 'sniped' | 'strafed' | 'react' | 'tend'; who: number; other?: number }
  | { kind: 'activate' | 'move' | 'attack' | 'recover'; who: number; band: number; die?: number }
  | { kind: 'run'; who: number; band: number; to: Point; building: number }
  | { kind: 'pef'; who: number; at: Point | null; germans: number }
  | ({ kind: 'table'; modifier: number } & Drawing)
  | ({ kind: 'row' | 'slot'; row: number; values: number[] } & Drawing)
  | ({ kind: 'talk' | 'answer' } & Talk)
  | ({
      kind: 'sight' | 'sight-answer';
      rival: number;
      bonus: number;
      score: number;
      alone: boolean;
    } & Between)
  | ({ kind: 'shot'; nth: number; together: boolean; reply: boolean } & Between)
  | { kind: 'damage'; who: number; target: number; impact: number }
  | { kind: 'star'; who: number; left: number; harm: number }
  | { kind: 'blow' | 'parry'; who: number; foe: number; extra: number; foeExtra: number; score: number }
  | { kind: 'beaten'; who: number; foe: number; margin: number };

export type ReportKind =
  | 'encounter'
  | 'order'
  | 'idle'
  | 'wave'
  | 'noise'
  | 'rain'
  | 'alarm'
  | 'nothing'
  | 'searched'
  | 'saved'
  | 'boarded'
  | 'left-behind'
  | 'missed'
  | 'stunned'
  | 'destroyed'
  | 'ducked'
  | 'locked'
  | 'pushed'
  | 'revived'
  | 'rose'
  | 'shrugged'
  | 'strafed'
  | 'talks';

export type Report =
  | { kind: ReportKind; who: number; count: number; other: number }
  | { kind: 'drew'; table: string; row: number; values: number[] };

export interface Evacuation extends Fight {
  figures: Body[];
  agenda: Task[];
  events: (EngineEvent | Report)[];
  profile: Scenario;
  bands: Band[];
  rides: Ride[];
  buildings: Building[];
  pefs: Point[];
  rating: number;
  hordeTurn: number;
  /** Where every wave comes in. 0 until it is rolled, as the first one lands. */
  hordeEdge: number;
  /** Zombies that gunfire has drawn, who come with the next wave. */
  drawn: number;
  /** Shots whose noise has not been rolled yet. */
  unheard: number;
  mist: number;
  rain: { from: number; sight: number } | null;
  /** Once-only rows that have come up. */
  used: string[];
  /** Rows drawn this turn, so that tables which lead to each other cannot run for ever. */
  draws: number;
  dice: { german: number; zombie: number };
  subdued: boolean;
  saved: number;
  strafe: { from: Point; to: Point } | null;
  /** The group that figures from the tables belong to. */
  ownGroup: number;
}

export function report(fight: Evacuation, kind: ReportKind, who: number, count = 0, other = NONE): void {
  fight.events.push({ kind, who, count, other });
}

export function isRaining({ rain, round }: Evacuation): boolean {
  return rain !== null && round >= rain.from;
}

/** In inches. Where there is both, mist wins. */
export function sightOf(fight: Evacuation): number {
  return fight.mist || (isRaining(fight) && fight.rain?.sight) || Infinity;
}

export function hordeIsHere({ hordeTurn, round }: Evacuation): boolean {
  return hordeTurn > 0 && round >= hordeTurn;
}
