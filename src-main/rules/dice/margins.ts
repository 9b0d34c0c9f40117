import type { DiceRules } from './dice-rules.ts';

/** The game's word for how well or badly a roll went. Null when it has no grades. */
export function gradeOf({ grades }: DiceRules, margin: number): string | null {
  const ladder = margin < 0 ? grades?.failure : grades?.success;
  return ladder?.findLast(({ from }) => from <= Math.abs(margin))?.name ?? null;
}

/** The dice that a helper lends: one for each grade of success, and no more than they rolled themselves. */
export function helpGiven({ grades }: DiceRules, margin: number, ownDice: number): number {
  if (margin < 0) return 0;
  const earned = grades?.success.filter(({ from }) => from <= margin).length ?? 1;
  return Math.max(Math.min(earned, ownDice), 0);
}
