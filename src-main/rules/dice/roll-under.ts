import { certain, mixed, shifted } from '../odds/distribution.ts';
import type { Die } from './die.ts';
import { NONE_DROPPED, type Handful, type Mechanic, type MechanicLabel, type Thrown } from './mechanic.ts';

export interface RollUnder {
  /** Equalling the target misses. */
  strict: boolean;
  /** A hit with a 6 on either die is a critical. */
  criticals: boolean;
  /** Throw three dice and keep the lowest two. */
  extraDie: boolean;
}

/** Throws 2d6 at or under the target in `pips`. The score is how much the roll had to spare. */
export function rollUnderMechanic(
  label: MechanicLabel,
  { strict, criticals, extraDie }: RollUnder,
): Mechanic {
  const spare = ({ pips }: Handful, sum: number): number => pips - (strict ? 1 : 0) - sum;

  function throwDice(handful: Handful, die: Die): Thrown {
    const first = die(6);
    const second = die(6);
    const third = extraDie ? die(6) : 0;
    const highest = Math.max(first, second, third);
    const score = spare(handful, first + second + third - (extraDie ? highest : 0));
    return {
      score,
      event: criticals && score >= 0 && highest === 6 ? 'critical' : null,
      dropped: extraDie ? [highest] : NONE_DROPPED,
    };
  }

  /** There are at most 216 ways for the dice to fall, so each is simply thrown. */
  function everyThrow(handful: Handful): Thrown[] {
    return Array.from({ length: extraDie ? 216 : 36 }, (_, way) => {
      let place = 0;
      return throwDice(handful, () => (Math.floor(way / 6 ** place++) % 6) + 1);
    });
  }

  const atZero = everyThrow({ dice: 0, pips: 0 });
  const odds = mixed(
    atZero.map(({ score }) => ({ weight: 1 / atZero.length, odds: certain(0), add: score })),
  );

  return {
    ...label,
    scores: 'margin',
    reading:
      `${extraDie ? 'The lowest two of 3d6' : '2d6'} must come ${strict ? 'under' : 'to no more than'} the target.` +
      (criticals ? ' A hit with a 6 showing is a critical.' : ''),
    adjusts: ['pips'],
    format: ({ pips }) => (strict ? `under ${pips}` : `${pips} or under`),
    throw: throwDice,
    spare,
    odds: ({ pips }) => shifted(odds, pips),
    criticalChance: criticals
      ? (handful) => everyThrow(handful).filter(({ event }) => event).length / atZero.length
      : undefined,
  };
}
