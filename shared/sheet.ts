import type { AdvanceTarget } from './build.ts';
import type { Modifier, Pool } from './dice/pool.ts';

/** A character as their game describes them. Screens and printed sheets show this and work nothing out. */
export interface Sheet {
  groups: RatingGroup[];
  features: FeatureLine[];
  derived: DerivedValue[];
  /** Weapons with their pools and ranges, for one. */
  tables: SheetTable[];
  /** Things that are allowed but worth a look, such as a specialisation below its skill. */
  warnings: string[];
}

/** An attribute (the head) with its skills, or a plain list of stats (no head). */
export interface RatingGroup {
  name: string;
  head: RatingLine | null;
  lines: RatingLine[];
}

export interface RatingLine {
  id: string;
  name: string;
  /** The whole rating in steps, and as the game writes it. */
  value: number;
  text: string;
  trained: boolean;
  writeIn: boolean;
  /** Listed under the skill before it. */
  specialisation: boolean;
  /** With armour, wounds and traits itemised. Null when the rating is only recorded. */
  pool: Pool | null;
}

export interface FeatureLine {
  id: string;
  subject: string;
  /** With its subject and rank: "Favourite Enemy (tanks)". */
  name: string;
  group: string;
  summary: string;
  /** How often it can be used each session, if that is limited. */
  usesPerSession: number | null;
  inferred: string | null;
}

export interface DerivedValue {
  id: string;
  name: string;
  text: string;
  /** The working. */
  modifiers: Modifier[];
  pool: Pool | null;
  /** Whether `Build.printed` can replace it. */
  printable: boolean;
  inferred: string | null;
}

export interface SheetTable {
  title: string;
  /** The first column names the row. */
  columns: string[];
  rows: { text: string; pool?: Pool }[][];
}

/** The next step that points can buy for one target. */
export interface Offer {
  target: AdvanceTarget;
  /** For the ledger: "Gunnery 5D → 5D+1". */
  label: string;
  cost: number;
  /** Steps that a rating gains, or ranks that a feature gains or loses. */
  steps: number;
  /** Why the rules say no, if they do. Being short of points is not the game's concern. */
  problem: string | null;
}

/** How a character under construction stands against the creation rules. */
export interface Review {
  /** Amounts are in steps; `text` is the running total, "5D of 7D". What is left of a `kept` one is not lost. */
  budgets: { name: string; spent: number; total: number; text: string; kept?: boolean }[];
  /** Whole sentences. A draft with any can be finished only by an override. */
  problems: string[];
}

/** A ladder of lasting conditions, such as wounds. Its first level is the healthy one. */
export interface ConditionTrack {
  id: string;
  name: string;
  /** Its levels are a tally, such as hits taken, so that harm from two sources adds up. */
  counts?: boolean;
  levels: { id: string; name: string; effect: string; remedies?: Remedy[] }[];
}

/** How far down a track someone is. */
export function stepsDown(
  { id, levels }: { id: string; levels: readonly { id: string }[] },
  conditions: Record<string, string>,
): number {
  return Math.max(
    0,
    levels.findIndex((level) => level.id === conditions[id]),
  );
}

/** A roll that moves someone to a better level of a track when it succeeds. */
export interface Remedy {
  /** "Treatment", "Rest 3 days". */
  name: string;
  /** Who rolls. */
  by: 'helper' | 'patient';
  ratingId: string;
  difficulty: number;
  /** The level that success leads to. */
  to: string;
  inferred: string | null;
}
