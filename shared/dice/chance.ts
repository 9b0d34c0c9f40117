import { counted } from '../wording.ts';
import type { Scores } from './rules.ts';

/** `44%`. Only the impossible reads 0%, and only the certain 100%. */
export function formatChance(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const percent = chance * 100;
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (percent < least) return `<${least.toFixed(decimals)}%`;
  if (percent > 100 - least) return `>${(100 - least).toFixed(decimals)}%`;
  return `${percent.toFixed(decimals)}%`;
}

/** What follows a chance: "to reach 15", "for 2 successes", "to hit". */
export function formatGoal(scores: Scores, needed: number): string {
  if (scores === 'total') return `to reach ${needed}`;
  if (scores === 'passes') return `to pass ${needed}`;
  if (scores === 'successes') return `for ${counted(needed, 'success', 'successes')}`;
  return needed === 0 ? 'to hit' : `to hit with ${needed} to spare`;
}
