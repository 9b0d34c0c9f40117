import { signed } from '#shared/dice/code.ts';
import { counted, listed } from '#shared/wording.ts';
import { fairDie, mapped, repeated, shifted } from '../odds/distribution.ts';
import { scored, type Mechanic, type MechanicLabel } from './mechanic.ts';

/** Counts successes. `worth` has an entry for each face of the die, from 1 up. Pips are automatic successes. */
export function successMechanic(label: MechanicLabel, worth: readonly number[]): Mechanic {
  const sides = worth.length;
  const worthOf = (face: number): number => worth[face - 1] ?? 0;
  const faces = [...new Set(worth)]
    .filter(Boolean)
    .map(
      (value) =>
        `${value} for each ${listed(worth.flatMap((each, index) => (each === value ? String(index + 1) : [])))}`,
    );
  const oneDie = mapped(fairDie(sides), worthOf);
  return {
    ...label,
    scores: 'successes',
    reading: `Throw d${sides}s and count successes: ${faces.join('; ')}.`,
    adjusts: ['dice'],
    format: ({ dice, pips }) =>
      `${counted(Math.max(dice, 0), 'die', 'dice')}${pips ? ` ${signed(pips)}` : ''}`,
    counts: (face) => worthOf(face) > 0,
    throw({ dice, pips }, die) {
      let score = pips;
      for (let left = dice; left > 0; left--) score += worthOf(die(sides));
      return scored(score);
    },
    odds: ({ dice, pips }) => shifted(repeated(oneDie, dice), pips),
  };
}

/** Throws two d6, each of which passes if it shows no more than the rating in `pips`. */
export function passMechanic(label: MechanicLabel, ratingName: string): Mechanic {
  const passes = (face: number, rating: number): number => (face <= rating ? 1 : 0);
  return {
    ...label,
    scores: 'passes',
    reading: `Throw two d6. Each passes if it shows no more than ${ratingName}.`,
    adjusts: ['pips'],
    format: ({ pips }) => `${ratingName} ${pips}`,
    counts: (face, { pips }) => passes(face, pips) > 0,
    throw: ({ pips }, die) => scored(passes(die(6), pips) + passes(die(6), pips)),
    odds: ({ pips }) =>
      repeated(
        mapped(fairDie(6), (face) => passes(face, pips)),
        2,
      ),
  };
}
