import type { DiceCode } from '#shared/dice/code.ts';
import { barePool, type Pool } from '#shared/dice/pool.ts';
import type { Person } from './people.ts';

/** Throws a pool and gives its score. */
export type Thrower = (pool: Pool, difficulty?: number) => number;

/** What a hazard leaves on a sheet. */
export interface Harm {
  /** New levels, by condition track. */
  levels?: Record<string, string>;
  dead?: boolean;
  /** Something that does not last: "stunned for a round". */
  remark?: string;
}

export interface StressRules {
  /** How frightening it is. One throw serves everyone who sees it. */
  threat(code: DiceCode): Pool;
  /** What must reach the threat. */
  nerve(person: Person): Pool;
  /** What a Wild 1 on that roll does, whether or not it succeeds. */
  onWildOne: string;
  suffer(person: Person, failedBy: number, roll: Thrower): Harm;
}

/** How people get hurt outside a fight: falls, fire, drowning, fright. */
export interface HazardRules {
  /** Checks as a GM of this game would type them. */
  examples: string[];
  /** How damage is worked out, in a sentence. */
  summary: string;
  /** Whether that is ours rather than printed. */
  inferred: boolean;
  /** A plain number, as in "3 damage", is in `pips`. */
  damage(person: Person, code: DiceCode, roll: Thrower): Harm;
  /** The damage of a failure, in games where it grows with the margin. */
  damageByMargin?(failedBy: number): DiceCode;
  /** The dice that every roll of an untrained skill loses, whatever the check says. */
  untrainedDice?: number;
  stress?: StressRules;
}

/** A hazard's dice, read by one of the game's mechanics. With no dice, it is simply its number. */
export function hazardPool(label: string, code: DiceCode, mechanic: string): Pool {
  return code.dice > 0
    ? barePool(label, code, mechanic)
    : { label, formula: String(code.pips), modifiers: [] };
}
