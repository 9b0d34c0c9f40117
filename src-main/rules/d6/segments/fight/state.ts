import type { DiceCode } from '#shared/dice/code.ts';
import type { Modifier } from '#shared/dice/pool.ts';
import type { EngineEvent } from '../../../encounter/fight.ts';
import type { VehicleState } from '../../../vehicles/machine.ts';
import type { Mechanics, Report, Skirmish, Skirmisher } from '../../skirmish.ts';
import type { D6Ruleset } from '../../style.ts';
import type { GearProfile } from '../gear.ts';
import type { ReportKind } from './wording.ts';

export const INJURED = 1;
export const CRITICAL = 2;
export const DYING = 3;
export const DEAD = 4;

/** At Gear scale, point blank, scatter and the size of an area are this many times as far. */
export const GEAR_DISTANCES = 10;
export const ARMS_REACH = 3;
export const UNCOUNTED = -1;

export interface Context extends Mechanics {
  ruleset: D6Ruleset;
}

/** A rating with what worn armour takes from it, or a Gear adds. */
export interface Skill {
  base: Modifier;
  plus: Modifier[];
}

export interface Weapon {
  name: string;
  /** An item, a mount on the fighter's Gear, or neither for bare hands. */
  itemId: string | null;
  mountId: number | null;
  skill: Skill;
  damage: DiceCode;
  /** The effective range. At 0 it is for melee, and has its own `difficulty`. */
  range: number;
  difficulty: number;
  rof: number;
  blast: number;
  /** Whether it lands off the mark even on a hit, only on a miss, or (a cone) not at all. */
  scatters: 'always' | 'miss' | 'never';
  gearScale: boolean;
  cannotKill: boolean;
  /** Pips off the target's Armour. */
  piercing: number;
  /** Shots between reloads, or `UNCOUNTED`. */
  magazine: number;
  /** Shots that it had in all when the fight began. Spare magazines for small arms are `UNCOUNTED`. */
  brought: number;
}

export interface Profile {
  purse: Record<string, number>;
  /** On foot: Dexterity and Dodge. In a Gear: the pilot's skill, to which Speed and Maneuver are added. */
  quickness: Skill;
  dodge: Skill;
  meleeParry: Skill;
  brawlingParry: Skill;
  /** Information Warfare in a Gear, and Search on foot. */
  senses: Skill;
  stamina: Skill;
  weapons: Weapon[];
  gear: Omit<GearProfile, 'weapons'> | null;
  vehicle: VehicleState | null;
}

export const ARCS = ['front', 'side', 'rear'] as const;

export interface Attack {
  action: 'attack';
  weapon: number;
  target: number;
  bursts: number;
  /** What the GM adds to the difficulty. */
  extra: number;
  /** An index of `ARCS`. */
  arc: number;
}

export type Action =
  | Attack
  | { action: 'reload'; weapon: number }
  | { action: 'close'; target: number }
  | { action: 'cover'; cover: number }
  | { action: 'scan' | 'signal' | 'designate'; target: number; difficulty: number }
  | { action: 'flee' | 'prone' | 'other' | 'pass' | 'surrender' };

/** An action declared for the next `times` segments. With `more`, another is declared after it. */
export type Declaration = Action & { times: number; more: boolean };

export interface Fighter extends Skirmisher {
  profile: Profile;
  /** Metres along the front. Only a blast cares. */
  across: number;
  /** Has lost the rest of this round's actions and reactions. */
  stunned: boolean;
  prone: boolean;
  hovering: boolean;
  designated: boolean;
  roundsDying: number;
  /** The Gear's light damage: a die off every action for each. */
  dents: number;
  wrecked: boolean;
  /** For each weapon: shots in the magazine, and shots fired. */
  loaded: number[];
  fired: number[];
  lost: boolean[];
  plan: Action[];
  reactions: number;
  /** This segment's roll, and whether its action is still to be resolved. */
  priority: number;
  pending: boolean;
}

/** Damage on its way to one target. */
export interface Hit {
  by: number;
  weapon: number;
  bursts: number;
  /** The range band, for rate of fire, and the blast band, for the dice lost. */
  band: number;
  falloff: number;
  arc: number;
  /** The target dodged the blast, and adds that skill to their resistance. */
  ducked: boolean;
  /** The target is the pilot of a wreck, so scale plays no part. */
  crew: boolean;
}

interface Of<Kind extends string> {
  kind: Kind;
  who: number;
}

export type RoundTask =
  Of<'declare'> | Of<'segment'> | Of<'priority'> | Of<'resolve'> | Of<'act'> | Of<'dying'>;

export type AttackTask =
  | (Of<'react'> & { hit: Hit; needed: number })
  | (Of<'evade'> & { hit: Hit; needed: number; parry: boolean })
  | (Of<'counter'> & { hit: Hit; weapon: number });

/** A blast is aimed at where `target` stood. It lands `metres` off. */
export type BlastTask =
  | (Of<'scatter'> & { hit: Hit; target: number; onTarget: boolean })
  | (Of<'direction'> & { hit: Hit; target: number; metres: number })
  | (Of<'caught'> & { hit: Hit })
  | (Of<'duck'> & { hit: Hit });

export type DamageTask =
  | (Of<'damage'> & { hit: Hit; target: number })
  | (Of<'resist'> & { hit: Hit; damage: number })
  | Of<'system'>
  | (Of<'victim'> & { face: number });

export type WarfareTask =
  | (Of<'react-jam'> & { sender: number; score: number })
  | (Of<'jam'> & { sender: number; score: number })
  | (Of<'get-through'> & { score: number })
  | (Of<'stealth'> & { scanner: number; score: number });

export const TERRAINS = ['rough', 'flat', 'water'] as const;

export interface SegmentsFight extends Skirmish<Fighter> {
  agenda: (RoundTask | AttackTask | BlastTask | DamageTask | WarfareTask)[];
  events: (EngineEvent | Report<ReportKind> | { kind: 'destroyed'; who: number; mountId: number })[];
  /** The index in every plan that is being played, or −1 while actions are declared. */
  segment: number;
  terrain: (typeof TERRAINS)[number];
  holdingGround: boolean;
  /** Added to the difficulty of shots at someone prone. */
  proneCover: number;
}
