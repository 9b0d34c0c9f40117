import { Refusal, unlessRefused } from '#shared/refusal.ts';
import { maxOf } from '../odds/distribution.ts';
import type { Handful, Mechanic } from './mechanic.ts';

/**
 * The score of a total that was called out at the table, which in a roll-under is the sum of the dice.
 * One that the dice cannot give is refused. Dice that explode have no highest total.
 */
export function scoreOfTotal(mechanic: Mechanic, handful: Handful, total: number): number {
  // What a roll-under has to spare falls as its sum rises, so this turns either into the other.
  const turned = (number: number): number => mechanic.spare?.(handful, number) ?? number;
  const score = turned(total);
  // Table dice that are too wide for their chances to be worked out are taken on trust.
  const odds = unlessRefused(() => mechanic.odds(handful));
  if (!odds || (odds.openAbove && score > maxOf(odds)) || odds.chances[score - odds.min]) return score;

  const ends = [odds.min, maxOf(odds)].map(turned);
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const bound =
    total < least ? `: it gives at least ${least}` : total > most ? `: it gives at most ${most}` : '';
  throw new Refusal(`That roll cannot come to ${total}${bound}.`);
}
