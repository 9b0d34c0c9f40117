import type { DiceCode } from '#shared/dice/code.ts';
import type { Build } from '#shared/build.ts';
import type { EngineEvent } from '../../../encounter/fight.ts';
import type { VehicleState } from '../../../vehicles/machine.ts';
import type { Mechanics, Report, Skirmish, Skirmisher } from '../../skirmish.ts';
import type { D6Ruleset } from '../../style.ts';
import type { WeaponStats } from '../items.ts';
import type { ReportKind } from './wording.ts';

/** Rounds are five seconds long. */
export const ROUNDS_A_MINUTE = 12;
export const NEVER = -1;
export const UNCOUNTED = -1;

export const INCAPACITATED = 3;
export const MORTAL = 4;
export const DEAD = 5;
export const SHOCK = 5;
/** The end of a vehicle's damage. Each step before it is −1D to handling. */
export const WRECKED = 4;
export const MARCH_DIFFICULTY = 17;

export interface Context extends Mechanics {
  ruleset: D6Ruleset;
}

export interface Skill extends DiceCode {
  label: string;
  /** The first level of stress that costs it a die, or 0. */
  shakenAt: number;
  untrained: boolean;
}

export interface Weapon extends Pick<WeaponStats, 'kind' | 'targets' | 'stuns'> {
  name: string;
  /** An item, or else a mount on the fighter's vehicle. */
  itemId: string | null;
  mountId: number | null;
  /** Whose vehicle it is mounted on, or `NOBODY`. */
  pilot: number;
  skill: Skill;
  damage: DiceCode;
  venom: DiceCode | null;
  /** What a spare clip puts in it. Null for a weapon that takes none. */
  magazine: number | null;
  /** Its shots when the fight began. */
  brought: number;
}

export interface Profile {
  purse: Record<string, number>;
  build: Build;
  dexterity: Skill;
  dodge: Skill;
  parry: Skill;
  stamina: Skill;
  willpower: Skill;
  running: Skill;
  firearms: Skill;
  defence: number;
  resistance: DiceCode;
  movement: number;
  /** Perception, then Presence, as one number. */
  tieBreak: number;
  darkVision: number;
  pathogenDice: number;
  weapons: Weapon[];
  /** The item id of each spare clip. */
  clips: string[];
  vehicle: VehicleState | null;
  craft: { resistance: DiceCode; manoeuvre: DiceCode; floats: boolean } | null;
  /** Shares one initiative, action and attack roll with the rest of its group. */
  together: boolean;
  leader: boolean;
}

export const EPISODES = ['none', 'attack', 'flee', 'freeze'] as const;

export interface Fighter extends Skirmisher {
  profile: Profile;
  stress: number;
  episode: (typeof EPISODES)[number];
  /** The last round of being stunned, and of being unconscious. */
  stunnedUntil: number;
  outUntil: number;
  /** The round when each began, or `NEVER`. */
  dyingSince: number;
  poisonedIn: number;
  submerged: boolean;
  overboard: boolean;
  tethered: boolean;
  wetGuns: boolean;
  wetRadio: boolean;
  /** Steps of damage to the vehicle that they pilot. */
  hull: number;
  /** For each weapon: the shots in it, or `UNCOUNTED`. */
  shotsLeft: number[];
  clipsUsed: number;
  initiative: number;
  /** The count of the next action. There is none at 0 or below. */
  next: number;
  held: number;
  /** Actions put into a long task. */
  worked: number;
  /** On a forced march: the next hour's difficulty, and whether they failed this one. */
  marchDifficulty: number;
  flagging: boolean;
}

/** An attack on its way. `extra` is what the GM added to the difficulty. */
export interface Blow {
  by: number;
  weapon: number;
  stun: boolean;
  atVehicle: boolean;
  extra: number;
}

interface Of<Kind extends string> {
  kind: Kind;
  who: number;
}

export type TurnTask =
  Of<'initiative'> | Of<'next'> | Of<'toss'> | Of<'turn'> | (Of<'follow'> & { choice: Action });

/** The `who` of an attack is the attacker. From the strike onwards it is the target, but for the damage roll. */
export type AttackTask =
  | (Of<'attack'> & { blow: Blow; target: number })
  | (Of<'strike'> & { blow: Blow; score: number })
  | (Of<'react'> & { blow: Blow; needed: number })
  | (Of<'evade'> & { blow: Blow; needed: number; early: number; parry: boolean })
  | (Of<'damage'> & { blow: Blow; target: number });

export type HarmTask =
  | (Of<'injury'> & { dice: number; target: number; atVehicle?: boolean })
  | (Of<'resist'> & { damage: number; blow: Blow | null })
  | Of<'stay-awake'>
  | Of<'dying'>
  | (Of<'stun'> & { damage: number; knockout: boolean })
  | (Of<'virulence'> & { venom: DiceCode; target: number })
  | (Of<'venom'> & { difficulty: number });

export type StressTask =
  | (Of<'stress'> & { dice: number; targets: number[] })
  | (Of<'nerve'> & { difficulty: number })
  | Of<'heart'>
  | Of<'episode'>;

export type FeatTask =
  | (Of<'run'> & { target: number })
  | (Of<'treat'> & { target: number })
  | (Of<'search'> & { target: number; escaping: boolean })
  | (Of<'hide'> & { difficulty: number; escaping: boolean })
  | (Of<'hazard'> & { ratingId: string; difficulty: number; dice: number });

export type MarchTask = Of<'march'> | Of<'rally'> | Of<'hour'>;

/** A roll that others may help with. `help` is the dice that they have lent so far. */
export interface Effort {
  who: number;
  ratingId: string;
  difficulty: number;
  dice: number;
  help: number;
}

export type TeamworkTask = (Of<'help'> & { ratingId: string; hinders: boolean }) | (Of<'effort'> & Effort);

export type WaterTask = Of<'climb'> | (Of<'dry'> & { what: 'guns' | 'radio' });

export type CraftTask = Of<'hull'> & { damage: number };

export type Attack = { weapon: number; target: number; extra: number } & (
  { action: 'attack'; stun: boolean } | { action: 'attack-vehicle' }
);

export type Action =
  | Attack
  | { action: 'reload'; weapon: number }
  | { action: 'man'; target: number; weapon: number }
  | { action: 'dry'; what: 'guns' | 'radio' }
  | { action: 'close' | 'treat' | 'rouse'; target: number }
  | { action: 'cover'; cover: number }
  | { action: 'flee' | 'hide' | 'climb' | 'search' | 'hold' | 'work' | 'pass' | 'surrender' };

export interface InitiativeFight extends Skirmish<Fighter> {
  agenda: (
    | TurnTask
    | AttackTask
    | HarmTask
    | StressTask
    | FeatTask
    | MarchTask
    | TeamworkTask
    | WaterTask
    | CraftTask
  )[];
  events: (EngineEvent | Report<ReportKind>)[];
  /** The initiative count being played. Held actions that are left are played at 0. */
  count: number;
  /** This round's roll-off: 1 when the first listed of tied enemies goes first, −1 the last, 0 before it is rolled. */
  toss: number;
  /** The attack roll that a group is sharing. */
  groupScore: number;
  keepInitiative: boolean;
  darkness: number;
  /** Metres to run to safety, or 0. */
  shelter: number;
  hasLeaders: boolean;
  /** Kilometres. With any to march, the encounter is a march, and its rounds are hours. */
  toMarch: number;
  marched: number;
}
