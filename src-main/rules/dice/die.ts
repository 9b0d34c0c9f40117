import { Refusal } from '#shared/refusal.ts';
import { rollDie, type Random } from '../random.ts';

/** `point` is the second Wild Die that Character Points bring. A `fate` die's faces are −1, 0 and 1. */
export type DieRole = 'wild' | 'point' | 'fate';

/** Gives the next face. Every throw takes its faces from one, so seeded and real dice follow the same rules. */
export type Die = (sides: number, role?: DieRole) => number;

export function seededDie(random: Random): Die {
  return (sides, role) => rollDie(random, sides) - (role === 'fate' ? 2 : 0);
}

/** Runs a throw on faces that were rolled at the table, and refuses any that are wrong, missing or spare. */
export function withRealDice<T>(faces: readonly number[], roll: (die: Die) => T): T {
  let used = 0;
  let lastRole: DieRole | undefined;
  const result = roll((sides, role) => {
    const typed = faces[used];
    if (typed === undefined) {
      throw new Refusal(
        role && role === lastRole
          ? 'A Wild Die that shows 6 is thrown again. Add its next face.'
          : `This roll needs more dice than the ${faces.length} given.`,
      );
    }
    // A d10 is marked 0 for 10, and percentile dice 00 for 100.
    const face = typed === 0 && (sides === 10 || sides === 100) ? sides : typed;
    const [least, most, name] = role === 'fate' ? [-1, 1, 'Fate die'] : [1, sides, `d${sides}`];
    if (face < least || face > most) throw new Refusal(`A ${name} cannot show ${typed}.`);
    used++;
    lastRole = role;
    return face;
  });
  if (used < faces.length) throw new Refusal(`This roll takes ${used} of the ${faces.length} dice given.`);
  return result;
}
