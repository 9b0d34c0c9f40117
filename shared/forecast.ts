import { z } from 'zod';
import { formatChance } from './dice/chance.ts';
import { id, key } from './fields.ts';
import { FIGURE_LIMIT, fieldValueSchema } from './fight.ts';
import { clamp } from './numbers.ts';
import { counted } from './wording.ts';

export const MOST_RUNS = 1_000_000;
export const USUAL_RUNS = 10_000;
/** Fights are played in batches of this many. The batches are the same however many workers share them. */
export const BATCH = 100;

const index = z.int().min(0);

/** One thing that is different from the encounter as it is saved. */
export const whatIfSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('count'), group: index, value: z.int().min(0).max(FIGURE_LIMIT) }),
  /** The foes from the library come to this many in all, in the proportions that they have now. */
  z.strictObject({ kind: z.literal('strength'), value: z.int().min(1).max(FIGURE_LIMIT) }),
  z.strictObject({ kind: z.literal('field'), field: z.string(), value: fieldValueSchema }),
  z.strictObject({ kind: z.literal('sideField'), side: index, field: z.string(), value: fieldValueSchema }),
  z.strictObject({ kind: z.literal('tactic'), side: index, tactic: key }),
  z.strictObject({ kind: z.literal('houseRule'), rule: key, choice: key }),
  z.strictObject({ kind: z.literal('loadout'), loadoutId: id }),
  z.strictObject({ kind: z.literal('item'), itemId: key }),
]);
export type WhatIf = z.infer<typeof whatIfSchema>;

/** Which fight to forecast. */
export const forecastSubjectSchema = z.strictObject({
  id,
  whatIf: whatIfSchema.optional(),
  /** From where the fight under way stands, instead of from its start. */
  fromNow: z.boolean().default(false),
});
export type ForecastSubject = z.input<typeof forecastSubjectSchema>;

/** Chances are from 0 to 1, for the players' side. Other figures are averages over a fight. */
export interface Forecast {
  runs: number;
  poolsThrown: number;
  winRate: number;
  /** The 95% confidence interval of `winRate`. */
  interval: [number, number];
  /** These four sum to 1. */
  outcomes: { unscathed: number; withLosses: number; failed: number; wipedOut: number };
  /** The part of `failed` in which time ran out with no winner. */
  undecided: number;
  /** The chance of ending in each round, from round 1. */
  rounds: number[];
  usualRounds: number;
  /** The game's word for a round. */
  roundWord: string;
  figures: { name: string; hurt: number; down: number; killed: number; shots: number }[];
  averages: { name: string; value: number }[];
}

/**
 * The next number of foes to try in search of a chance to win, or null once it is between two neighbours.
 * More foes never help, so it doubles until the party does worse than wanted, and then halves the gap.
 */
export function nextCount(
  tried: ReadonlyMap<number, number>,
  wanted: number,
  { value, min, max }: { value: number; min: number; max: number },
): number | null {
  if (tried.size === 0) return value;
  const counts = [...tried.keys()];
  const tooHard = Math.min(max + 1, ...counts.filter((count) => (tried.get(count) ?? 0) < wanted));
  const easyEnough = Math.max(min - 1, ...counts.filter((count) => count < tooHard));
  if (tooHard - easyEnough <= 1) return null;
  return tooHard > max
    ? Math.min(max, Math.max(easyEnough * 2, easyEnough + 1))
    : Math.floor((easyEnough + tooHard) / 2);
}

/** A chance found by playing. What never happened is unlikely, not impossible, so it never reads 0% or 100%. */
export function estimateText(chance: number): string {
  return formatChance(clamp(chance, 0.001, 0.999));
}

/** "±1, 10,000 fights, usually 3 rounds". */
export function basisText({ interval: [low, high], runs, usualRounds, roundWord }: Forecast): string {
  const reach = Math.max(1, Math.round((high - low) * 50));
  return `±${reach}, ${runs.toLocaleString('en')} fights, usually ${counted(usualRounds, roundWord)}`;
}
