import type { WildDie } from '#shared/dice/rules.ts';
import { certain, distribution, mixed, plus, shifted, type Case, type Distribution } from './distribution.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const SIXTH = 1 / 6;

/** Sixteen 6s in a row come up less than once in 1e12. */
const EXPLOSIONS = 16;

const explodingDie: Distribution = {
  ...distribution(
    1,
    Array.from({ length: 6 * EXPLOSIONS - 1 }, (_, at) =>
      at % 6 === 5 ? 0 : SIXTH ** (Math.floor(at / 6) + 1),
    ),
  ),
  openAbove: true,
};

/** Some dice, split by their best face: for each, what the others add up to. The parts' chances sum to 1. */
type ByBest = { best: number; rest: Distribution }[];

function withAnotherDie(dice: ByBest): ByBest {
  return FACES.map((best) => {
    const cases: Case[] = [];
    for (const { best: before, rest: odds } of dice) {
      if (before < best) cases.push({ weight: SIXTH, odds, add: before });
      if (before === best) for (let add = 1; add <= best; add++) cases.push({ weight: SIXTH, odds, add });
    }
    return { best, rest: mixed(cases) };
  });
}

/** Gives the odds of any number of dice, building each from the one before. */
function ladderFrom(first: ByBest): (added: number) => ByBest {
  const rungs = [first];
  const rung = (added: number): ByBest => (rungs[added] ??= withAnotherDie(rung(added - 1)));
  return rung;
}

function sumOf(dice: ByBest, keepBest: boolean): Distribution {
  return mixed(dice.map(({ best, rest }) => ({ weight: 1, odds: rest, add: keepBest ? best : 0 })));
}

/** The rerolls of a point die are not faces that a Wild 1 can drop. */
function pointDie(): ByBest {
  return FACES.map((best) => ({
    best,
    rest: mixed([{ weight: SIXTH, odds: best === 6 ? explodingDie : certain(0), add: 0 }]),
  }));
}

/** The exact odds of a sum of one or more d6, of which one may be Wild and another a point die. */
export function d6Sums(
  wild: WildDie | null,
): (dice: number, hasPointDie: boolean, keepOnOne: boolean) => Distribution {
  const ordinary = ladderFrom([{ best: 0, rest: certain(0) }]);
  const afterPointDie = ladderFrom(pointDie());
  const middleFaces = distribution(2, [SIXTH, SIXTH, SIXTH, SIXTH]);

  return (dice, hasPointDie, keepOnOne) => {
    if (!wild) return sumOf(ordinary(dice), true);
    const others = hasPointDie ? afterPointDie(dice - 2) : ordinary(dice - 1);
    const sum = sumOf(others, true);
    const drops = !keepOnOne && (wild.onOne === 'dropBest' || wild.onOne === 'dropBoth');
    const oneStays = !drops || (wild.onOne === 'dropBest' && dice > 1);
    return mixed([
      { weight: SIXTH, odds: drops ? sumOf(others, false) : sum, add: oneStays ? 1 : 0 },
      { weight: 1, odds: plus(sum, middleFaces), add: 0 },
      { weight: SIXTH, odds: shifted(wild.explodes ? plus(sum, explodingDie) : sum, 6), add: 0 },
    ]);
  };
}
