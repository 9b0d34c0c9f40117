import { formatCode } from '#shared/dice/code.ts';
import type { WildDie } from '#shared/dice/rules.ts';
import { d6Sums } from '../odds/d6-sums.ts';
import { certain, shifted, type Distribution } from '../odds/distribution.ts';
import type { Die, DieRole } from './die.ts';
import {
  NONE_DROPPED,
  scored,
  type Handful,
  type Mechanic,
  type MechanicLabel,
  type Thrown,
} from './mechanic.ts';

function rerolls(face: number, die: Die, role: DieRole): number {
  let sum = 0;
  while (face === 6) sum += face = die(6, role);
  return sum;
}

/** `score` still includes the 1. With no other die, the 1 is itself the best die. */
function afterWildOne(onOne: WildDie['onOne'], score: number, best: number): Thrown {
  if (onOne === 'nothing') return scored(score);
  if (onOne === 'complication') return { score, event: 'complication', dropped: NONE_DROPPED };
  if (best === 0) return { score: score - 1, event: 'fumble', dropped: [1] };
  if (onOne === 'dropBest') return { score: score - best, event: 'fumble', dropped: [best] };
  return { score: score - best - 1, event: 'fumble', dropped: [best, 1] };
}

const ON_ONE: Record<WildDie['onOne'], string> = {
  nothing: '',
  complication: 'On a 1, something also goes wrong.',
  dropBest: 'On a 1, the best die is lost.',
  dropBoth: 'On a 1, both it and the best die are lost.',
};

function readingOf(wild: WildDie | null): string {
  if (!wild) return 'Add up the dice and the pips.';
  const sentences = [
    'Add up the dice and the pips. One die is Wild.',
    wild.explodes && 'Its 6 counts and is thrown again.',
    ON_ONE[wild.onOne],
    wild.mayKeep && 'The player may keep every die and take a complication instead.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * Adds up d6 and pips. Faces are taken in this order: the ordinary dice, the point die with its rerolls, then
 * the Wild Die with its rerolls. A pool with no dice left scores nothing, not even its pips.
 */
export function sumMechanic(label: MechanicLabel, wild: WildDie | null, leastDice: number): Mechanic {
  const sums = d6Sums(wild);
  const known = new Map<number, Distribution>();
  const diceOf = (handful: Handful): number => Math.max(handful.dice, leastDice);
  const hasPointDie = (handful: Handful): boolean =>
    Boolean(wild?.explodes && handful.pointDie) && handful.dice > 1;
  const keeps = (handful: Handful): boolean => Boolean(wild?.mayKeep && handful.keepOnOne);

  return {
    ...label,
    scores: 'total',
    reading: readingOf(wild),
    adjusts: ['dice', 'pips'],
    mayKeepOnOne: wild?.mayKeep,
    boughtDieExplodes: wild?.explodes,
    format: (handful) => formatCode({ dice: diceOf(handful), pips: handful.pips }),

    throw(handful, die) {
      const dice = diceOf(handful);
      if (dice === 0) return scored(0);
      const pointDie = hasPointDie(handful);
      let score = handful.pips;
      let best = 0;
      for (let left = dice - (wild ? 1 : 0) - (pointDie ? 1 : 0); left > 0; left--) {
        const face = die(6);
        score += face;
        if (face > best) best = face;
      }
      if (!wild) return scored(score);
      if (pointDie) {
        const face = die(6, 'point');
        score += face + rerolls(face, die, 'point');
        if (face > best) best = face;
      }
      const face = die(6, 'wild');
      if (face === 1) return afterWildOne(keeps(handful) ? 'complication' : wild.onOne, score + 1, best);
      return scored(score + face + (wild.explodes ? rerolls(face, die, 'wild') : 0));
    },

    odds(handful) {
      const dice = diceOf(handful);
      if (dice === 0) return certain(0);
      const variant = dice * 4 + (hasPointDie(handful) ? 2 : 0) + (keeps(handful) ? 1 : 0);
      const odds = known.get(variant) ?? sums(dice, hasPointDie(handful), keeps(handful));
      known.set(variant, odds);
      return shifted(odds, handful.pips);
    },
  };
}
