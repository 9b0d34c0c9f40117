import * as fc from 'fast-check';
import { deed } from './deeds/picking.ts';
import { correctionDeeds } from './corrections.ts';
import { DEEDS, GROUPS, playStep } from './deeds/all.ts';
import { makeCharacter } from './deeds/characters.ts';
import { Gm } from './gm.ts';
import { historyDeeds } from './undoing.ts';
import { checkListed } from './listed.ts';
import { orderDeeds } from './order.ts';
import { plannedDeeds } from './planned.ts';
import { repeatDeeds } from './repeats.ts';

export const STEPS = {
  ...DEEDS,
  ...orderDeeds,
  ...correctionDeeds,
  ...repeatDeeds,
  ...plannedDeeds,
  ...historyDeeds,
  'a player character': deed(0, makeCharacter),
  'look at the books': deed(1, (gm) => gm.compare()),
};

const OPENING = ['a player character', 'a player character', 'missions/create', 'sessions/create: played'];

const step = (names) => fc.noShrink(fc.noBias(fc.tuple(names, fc.nat(2 ** 30))));

/** A short campaign that dwells on one group of deeds, so that they meet each other often. It shrinks by losing steps. */
function dwellingOn(group, names) {
  const weighted = names.map((name) => ({
    arbitrary: fc.constant(name),
    weight: Math.round(STEPS[name].weight * (name in group ? 100 : 20)),
  }));
  const opening = fc.tuple(...OPENING.map((name) => step(fc.constant(name))));
  const rest = fc.array(step(fc.oneof(...weighted)), { minLength: 80, maxLength: 80 });
  return fc.tuple(opening, rest).map((parts) => parts.flat());
}

async function play(game, tally, steps) {
  using gm = new Gm(game, tally);
  try {
    for (const [name, seed] of steps) await playStep(gm, STEPS[name].play, seed);
  } catch (error) {
    // Books that were wrong already are the better explanation.
    if (!gm.isMidway) await gm.compare();
    throw error;
  }
  await gm.compare();
  await checkListed(gm);
}

/** Drops runs of steps, longer ones first, for as long as something still goes wrong. */
async function shrink(steps, failureOf) {
  let failure = await failureOf(steps);
  for (let size = steps.length >> 1; size > 0;) {
    const before = steps.length;
    for (let at = steps.length - size; at >= 0; at -= size) {
      const fewer = steps.toSpliced(at, size);
      const still = await failureOf(fewer);
      if (still) [steps, failure] = [fewer, still];
    }
    if (size > 1 || steps.length === before) size >>= 1;
  }
  return failure;
}

/** Plays sequences until that many steps have done something. A breach is thrown with the fewest calls that show it. */
export async function playLaws(game, { seed, steps, tally, names = Object.keys(STEPS) }) {
  const sequences = fc.noBias(fc.oneof(...GROUPS.map((group) => dwellingOn(group, names))));
  const failureOf = (sequence) =>
    play(game, tally, sequence).then(
      () => null,
      (error) => error,
    );
  for (let run = 0, end = tally.steps + steps; tally.steps < end; run++) {
    const [sequence] = await fc.sample(sequences, { seed: seed + run, numRuns: 1 });
    if (await failureOf(sequence)) throw await shrink(sequence, failureOf);
  }
}
