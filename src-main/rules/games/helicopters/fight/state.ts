import type { Content } from '#shared/content/index.ts';
import type { Boost } from '#shared/dice/rules.ts';
import type { Modifier } from '#shared/dice/pool.ts';
import type { Report } from '../../../d6/skirmish.ts';
import type { Mechanic } from '../../../dice/mechanic.ts';
import type { SupportGrant, SupportUse } from '../../../encounter/fight-rules.ts';
import { nth, NOBODY, type EngineEvent, type Fight, type Figure } from '../../../encounter/fight.ts';
import type { VehicleState } from '../../../vehicles/machine.ts';
import type { Warhead, Weapon } from '../weapons.ts';
import type { Grid } from './grid.ts';
import type { ReportKind } from './wording.ts';

/** What the campaign's dice and switches decide. */
export interface Context {
  content: Content;
  check: Mechanic;
  damage: Mechanic;
  fate: Boost | undefined;
  rollsMissileValue: boolean;
}

export const UNLIMITED = -1;

/** In the words of Favourite Enemy. */
export const UNIT_KINDS = [
  'infantry',
  'soft vehicles',
  'light armour',
  'tanks',
  'helicopters',
  'fast movers',
  'drones',
  'buildings',
] as const;
export type UnitKind = (typeof UNIT_KINDS)[number];

export type Stat = 'physical' | 'wits' | 'intelligence' | 'perception' | 'charisma' | 'integrity';

/** A weapon as it is fired. Each launcher is one, with rounds of its own. */
export type Arm = Weapon & {
  id: string;
  name: string;
  /** The mount that its rounds come out of. Null if they are not counted, or it is carried. */
  mountId: number | null;
  /** The attack pool, with whatever always helps it. */
  pool: Modifier[];
  /** The crew chief who fires it, apart from the pilot's two attacks. */
  gunner: string | null;
  brought: number;
  antiAir: boolean;
  missile: boolean;
  needsSight: boolean;
};

export interface Profile {
  purse: Record<string, number>;
  kind: UnitKind;
  airborne: boolean;
  /** Each stat, with whatever always helps it. */
  stats: Record<Stat, Modifier[]>;
  wits: number;
  charisma: number;
  agility: number;
  speed: number;
  electronics: number;
  sensors: number;
  hp: number;
  armour: number;
  stealth: number;
  pointDefence: number;
  selfRepair: number;
  dronePod: boolean;
  civilian: boolean;
  /** Takes over detection and point defence where they are the better at it. */
  coPilot: Record<Stat, Modifier[]> | null;
  /** The bonus dice of each trait and advantage, by its id. Favourite Enemy is under the kind of enemy. */
  traits: Record<string, number>;
  /** How often a session each limited trait can be used. */
  usesPerSession: Record<string, number>;
  arms: Arm[];
  crew: Passenger[];
  vehicle: VehicleState | null;
  /** False for a stock vehicle, whose crew go with it. */
  named: boolean;
}

export interface Passenger {
  name: string;
  origin: string;
  troop: boolean;
  hp: number;
  profile: Profile;
}

export type Manoeuvre = 'none' | 'evasive' | 'gun-run' | 'unmask' | 'designate' | 'break-away';

export interface Unit extends Figure {
  profile: Profile;
  at: number;
  hp: number;
  /** For each arm. */
  rounds: number[];
  /** Uses of limited traits this session. */
  used: Record<string, number>;
  /** −1 until it is rolled. */
  initiative: number;
  troopsLanded: boolean;

  /** This turn: where it began, what it declared and in which round, and what it has done. */
  from: number;
  manoeuvre: Manoeuvre;
  declaredIn: number;
  /** The manoeuvre's successes. For Unmask, 1 when it worked. */
  edge: number;
  runTarget: number;
  attacks: number;
  fired: number[];
  called: boolean;

  /** What detection must beat, and the round that it was rolled in. */
  concealment: number;
  concealedIn: number;
  /** Has used active sensors on an aircraft, so Sensor Seeking weapons can find it. */
  emitting: boolean;
  /** The difficulty of moving, for infantry under fire. */
  suppression: number;
  designation: { dice: number; by: number; through: number } | null;
  /** The last round for which its Combat Electronics are out. */
  blackedOutThrough: number;
  radarLost: boolean;
  /** Dice that the GM has granted to its next roll. */
  boons: Modifier[];
}

/** One weapon's part in an attack. */
export interface Shot extends Warhead {
  /** The firer's arm, or `NOBODY` for support. */
  arm: number;
  /** Launchers of the same kind that make up the volley, where that arm has too few rounds. */
  joinedBy?: number[];
  count: number;
  /** From a launcher that never runs out. */
  free: boolean;
  antiAir: boolean;
  seeking: boolean;
  suppression: number;
  /** Null for what point defence cannot stop. */
  missile: { countermeasures: number; value: number; highSpeed: boolean } | null;
}

/** An attack being resolved: one roll, against each victim's own defence. */
export interface Strike {
  by: number;
  label: string;
  pool: Modifier[];
  from: number;
  /** The first victim is the target. Only bursts touch the rest, unless it is `blanket`. */
  victims: number[];
  blanket: boolean;
  shots: Shot[];
  /** A laser burns for each point of margin, and a SEAD strike is resisted with Sensors. */
  kind: 'fire' | 'laser' | 'sead';
  /** The victims do not know where it comes from. */
  unseen: boolean;
  /** −1 until each is rolled. */
  score: number;
  defences: number[];
}

export interface Grant extends SupportGrant {
  /** The last round that it was called in. */
  calledIn: number;
  shotDown: boolean;
  withdrawn: boolean;
}

/** Support that is on its way, or in effect. */
export interface Call {
  grant: number;
  by: number;
  supportId: string;
  name: string;
  variant: string;
  /** What was aimed at, and every square that it covers. */
  aim: number;
  squares: number[];
  called: number;
  arrives: number;
  ends: number;
  spent: Record<string, number>;
}

type TaskKind =
  | 'initiative'
  | 'turns'
  | 'endTurn'
  | 'move'
  | 'unpin'
  | 'manoeuvre'
  | 'watch'
  | 'unmask'
  | 'designate'
  | 'returnFire'
  | 'sweep'
  | 'conceal'
  | 'detect'
  | 'act'
  | 'judge'
  | 'ambushed'
  | 'pounce'
  | 'breakAway'
  | 'egress'
  | 'repeat'
  | 'strike'
  | 'attack'
  | 'defend'
  | 'deliver'
  | 'countermeasures'
  | 'intercept'
  | 'damage'
  | 'burn'
  | 'neverSayDie'
  | 'survive'
  | 'nerve'
  | 'request'
  | 'arrive'
  | 'settle'
  | 'aim'
  | 'scan'
  | 'hunt'
  | 'endure'
  | 'irradiate'
  | 'pulse';

/** Each kind says what `other` and `amount` are. */
export interface Job {
  kind: TaskKind;
  who: number;
  other: number;
  amount: number;
  strike?: Strike;
  call?: Call;
}

export interface Sortie extends Fight {
  figures: Unit[];
  agenda: Job[];
  events: (EngineEvent | Report<ReportKind> | { kind: 'arrives'; name: string; square: number })[];
  profile: Grid;
  strike: Strike | null;
  grants: Grant[];
  calls: Call[];
  /** For the Support workflow, in the order that they were spent. */
  supportUsed: SupportUse[];
}

export function job(kind: TaskKind, who = NOBODY, other = NOBODY, amount = 0): Job {
  return { kind, who, other, amount };
}

export function unitAt(fight: Sortie, who: number): Unit {
  return nth(fight.figures, who);
}

export function isOut(fight: Sortie, { who }: Job): boolean {
  return unitAt(fight, who).status !== 'active';
}

export function eitherIsOut(fight: Sortie, task: Job): boolean {
  return isOut(fight, task) || unitAt(fight, task.other).status !== 'active';
}

export function usesLeft({ profile, used }: Unit, traitId: string): number {
  return (profile.usesPerSession[traitId] ?? 0) - (used[traitId] ?? 0);
}

export function useTrait({ used }: Unit, traitId: string): void {
  used[traitId] = (used[traitId] ?? 0) + 1;
}

export function isGroundVehicle({ profile }: Unit): boolean {
  return !profile.airborne && profile.kind !== 'infantry';
}

/** Heavy air defence: what SEAD hunts, and what hunts a UAV. */
export function isSam(unit: Unit): boolean {
  return isGroundVehicle(unit) && unit.profile.arms.some(({ antiAir, missile }) => antiAir && missile);
}
