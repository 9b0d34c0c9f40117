import { atLeast, enoughOf } from './chances.ts';
import { maxOf, type Distribution } from './distribution.ts';

/** The ways that a group can be asked to pass a check. */
export interface GroupChances {
  /** Only whoever is best rolls. */
  best: number;
  /** All roll, and one success will do. */
  anyone: number;
  /** At least half of them must succeed. */
  half: number;
  everyone: number;
}

export function groupChances(group: readonly Distribution[], difficulty: number): GroupChances {
  const each = group.map((odds) => atLeast(odds, difficulty));
  return {
    best: Math.max(0, ...each),
    anyone: enoughOf(each, 1),
    half: enoughOf(each, Math.ceil(each.length / 2)),
    everyone: enoughOf(each, each.length),
  };
}

/** The difficulty at which a group's chance is nearest to `wanted`. Of two as near, it is the easier. */
export function difficultyFor(
  group: readonly Distribution[],
  way: keyof GroupChances,
  wanted: number,
): { difficulty: number; chance: number } {
  const at = (difficulty: number) => ({ difficulty, chance: groupChances(group, difficulty)[way] });
  // The chance only falls as the difficulty rises, so the answer is one of the two around the crossing.
  let easy = Math.min(...group.map(({ min }) => min));
  let hard = Math.max(...group.map(maxOf)) + 1;
  while (hard - easy > 1) {
    const middle = Math.floor((easy + hard) / 2);
    if (at(middle).chance >= wanted) easy = middle;
    else hard = middle;
  }
  const [above, below] = [at(easy), at(hard)];
  return wanted - below.chance < above.chance - wanted ? below : above;
}
