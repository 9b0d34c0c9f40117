import type { DiceCode } from '#shared/dice/code.ts';
import type { NamedDifficulty, Scores } from '#shared/dice/rules.ts';
import type { Distribution } from '../odds/distribution.ts';
import type { Die } from './die.ts';

/** A pool added up and ready to throw. */
export interface Handful extends DiceCode {
  /** Some of the dice were bought with points, which makes one of them a second Wild Die. */
  pointDie?: boolean;
  /** On a Wild 1 the player keeps every die and takes the complication, where the game lets them. */
  keepOnOne?: boolean;
}

export interface Thrown {
  /** Higher is better in every mechanic: a roll succeeds when this reaches the difficulty. */
  score: number;
  /** `fumble` is a Wild 1 that dropped dice, and `complication` one that did not. */
  event: 'fumble' | 'complication' | 'critical' | null;
  /** The faces that were left out of the score. */
  dropped: readonly number[];
}

export const NONE_DROPPED: readonly number[] = [];

export function scored(score: number): Thrown {
  return { score, event: null, dropped: NONE_DROPPED };
}

/** One way of reading dice. */
export interface Mechanic {
  id: string;
  name: string;
  scores: Scores;
  /** How its dice are read, in a sentence or two. */
  reading: string;
  /** The parts of a handful that a modifier can usefully change. */
  adjusts: readonly ('dice' | 'pips')[];
  difficulties: readonly NamedDifficulty[];
  usualDifficulty: number;
  /** Says what about it is ours rather than printed. */
  inferred?: string;
  /** For a roll that is always one die plus a rating: its name. A bare number and a table of odds then go by it. */
  oneDiePlus?: string;
  /** Whether `keepOnOne` is the player's to choose. */
  mayKeepOnOne?: boolean;
  /** Whether one of the dice that points buy is thrown again on a 6. */
  boughtDieExplodes?: boolean;
  /** Checks nothing and formats nothing: forecasts call it millions of times. */
  throw(handful: Handful, die: Die): Thrown;
  /** Exact, never sampled. */
  odds(handful: Handful): Distribution;
  /** As the game writes it: `4D+1`, `7 dice`, `REP 4`. */
  format(handful: Handful): string;
  /** For mechanics that count dice rather than add them: whether this face counts. */
  counts?(face: number, handful: Handful): boolean;
  /** For a roll-under: the score when the dice add up to `sum`. */
  spare?(handful: Handful, sum: number): number;
  /** For mechanics that have them: the chance of a critical. */
  criticalChance?(handful: Handful): number;
}

/** What a game says about any mechanic, as opposed to how its dice are read. */
export type MechanicLabel = Pick<Mechanic, 'id' | 'name' | 'difficulties' | 'usualDifficulty' | 'inferred'>;
