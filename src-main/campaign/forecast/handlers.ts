import { z } from 'zod';
import { id, line } from '#shared/fields.ts';
import { tacticAmong, tacticsOfSide } from '#shared/fight.ts';
import { forecastSubjectSchema, MOST_RUNS, USUAL_RUNS, whatIfSchema } from '#shared/forecast.ts';
import { Refusal } from '#shared/refusal.ts';
import { playOn } from '#main/rules/encounter/tracker.ts';
import { diceOfRun, partySide } from '#main/rules/forecast/runs.ts';
import { checkEncounter, encounters, fightRulesOf } from '../encounters/encounters.ts';
import { whyPointless } from '../encounters/opening.ts';
import { command, done, query } from '../endpoint.ts';
import { prospectOf, setupWith } from './prospects.ts';
import { balancingDials, whatIfOffers } from './what-ifs.ts';
import { forecastOf, stampOf, USUAL_SEED } from './workers.ts';

const seed = line.default(USUAL_SEED);
const run = z.int().min(1).max(MOST_RUNS, 'is over the limit of 1,000,000 runs');

export const forecastHandlers = {
  'forecast/run': query({
    summary:
      'Plays an encounter many times on worker threads, with dice of its own, and sums up what happened.',
    input: forecastSubjectSchema.extend({
      runs: run.default(USUAL_RUNS),
      seed,
      workers: z.int().min(1).max(16).optional(),
    }),
    run: (file, input) => forecastOf(prospectOf(file, input), input),
  }),

  'forecast/terms': query({
    summary: 'Says what a forecast of an encounter assumes, and what could be different.',
    input: forecastSubjectSchema.omit({ whatIf: true }),
    run(file, subject) {
      const prospect = prospectOf(file, subject);
      const { fight } = prospect;
      const problem = !subject.fromNow && whyPointless(fight);
      if (problem) throw new Refusal(problem);
      const encounter = encounters.get(file, subject.id);
      const rules = fightRulesOf(file);
      return {
        stamp: stampOf(prospect),
        side: fight.sides[partySide(fight)]?.name ?? '',
        tactics: fight.sides.map(({ name, tactic }, side) => ({
          side: name,
          tactic: tacticAmong(tacticsOfSide(rules, side), tactic),
        })),
        rulings: rules.rulings,
        oversights: subject.fromNow ? [] : (rules.oversights?.(fight) ?? []),
        whatIfs: subject.fromNow ? [] : whatIfOffers(file, encounter, fight),
        dials: subject.fromNow ? [] : balancingDials(file, encounter, fight),
      };
    },
  }),

  'forecast/sample': query({
    summary: 'Tells one of a forecast’s fights step by step. Runs are numbered from 1.',
    input: forecastSubjectSchema.extend({ run, seed }),
    run(file, input) {
      const { rules, fight } = prospectOf(file, input);
      const log = playOn(
        rules.fight ?? fightRulesOf(file),
        fight,
        diceOfRun(input.seed, input.run - 1),
        () => 'tactic',
      );
      return { log, won: fight.outcome?.winners.includes(partySide(fight)) ?? false, rounds: fight.round };
    },
  }),

  'forecast/adopt': command({
    summary: 'Saves a what-if into its encounter: a number of foes, a tactic or a setting.',
    input: z.strictObject({ id, whatIf: whatIfSchema }),
    run(file, { id, whatIf }) {
      const before = encounters.get(file, id);
      const setup = setupWith(before.setup, whatIf);
      if (!setup) throw new Refusal('That is not part of the encounter, so it is changed on its own screen.');
      checkEncounter(file, encounters.update(file, id, { setup }), before);
      return done(`Adjust ${before.name}`);
    },
  }),
};
