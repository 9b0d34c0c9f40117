import { DEAD, INCAPACITATED, MORTAL, ROUNDS_A_MINUTE } from './state.ts';

/** Wounds and stress share their margins: 1–3, 4–8, 9–12, 13–15 and 16 or more. */
export const SEVERITY_FROM = [1, 4, 9, 13, 16];
export const SCRATCH = 1;

export function severityOf(margin: number): number {
  let severity = 0;
  for (const from of SEVERITY_FROM) if (margin >= from) severity++;
  return severity;
}

const WOUND_BY_SEVERITY = [0, 0, 1, INCAPACITATED, MORTAL, DEAD];

/** A worse wound replaces the old one, and any other moves it a step. A scratch only stuns. */
export function woundAfter(wound: number, severity: number, keepWorst: boolean): number {
  const dealt = WOUND_BY_SEVERITY[severity] ?? 0;
  if (dealt === 0 || dealt > wound) return Math.max(wound, dealt);
  return keepWorst && wound > 1 ? wound : Math.min(wound + 1, DEAD);
}

/** By how much Stamina fails, and the rounds that it then lasts. */
export const STUNS = [
  { from: 1, stunned: 2, unconscious: 6 },
  { from: 5, stunned: 10, unconscious: 18 },
  { from: 9, stunned: 10 * ROUNDS_A_MINUTE, unconscious: 30 * ROUNDS_A_MINUTE },
  { from: 12, stunned: 60 * ROUNDS_A_MINUTE, unconscious: 120 * ROUNDS_A_MINUTE },
] as const;

/** In rounds. */
export function stunDuration(failedBy: number, knockout: boolean): number {
  const { stunned, unconscious } = STUNS.findLast(({ from }) => from <= failedBy) ?? STUNS[0];
  return knockout ? unconscious : stunned;
}

/** A die for every five counts, or part of five, that an action is brought forward. */
export function earlyDice(counts: number): number {
  return Math.ceil(Math.max(0, counts) / 5);
}

export function hazardDice(failedBy: number): number {
  return Math.ceil(failedBy / 4);
}

export const ACUTE_FROM = 4;

/** After a round's incubation: light for one round, severe for two, and acute for half an hour. */
export function venomStage(rounds: number): 'none' | 'light' | 'severe' | 'acute' {
  if (rounds < 1 || rounds >= ACUTE_FROM + 30 * ROUNDS_A_MINUTE) return 'none';
  return rounds === 1 ? 'light' : rounds < ACUTE_FROM ? 'severe' : 'acute';
}

/** The text describes the ranges in words, so their metres are ours. */
export const POINT_BLANK = 2;
export const SHORT = 20;
export const MEDIUM = 100;
export const THROW = 40;

export function rangeBand(metres: number): number {
  return metres <= POINT_BLANK ? 0 : metres <= SHORT ? 1 : metres <= MEDIUM ? 2 : 3;
}
