import { z } from 'zod';
import { line } from '#shared/fields.ts';
import { command, done, query } from '../endpoint.ts';
import { dismissedDoubts, doubtsIn } from './doubts/doubts.ts';
import { checkCampaign } from './problems.ts';

export const checkHandlers = {
  'campaign/check': query({
    summary:
      'Checks the file and every record in it, recomputes every balance and sheet, and points at doubtful rows.',
    input: z.strictObject({}),
    run: (file, _, job) =>
      job.read(function* () {
        const findings = yield* checkCampaign(file);
        return { ...findings, doubts: findings.problems.length > 0 ? [] : yield* doubtsIn(file) };
      }),
  }),

  'campaign/dismissDoubt': command({
    summary:
      'Says that rows which the check doubts are right, by the key that it gave, so that it stops listing them.',
    input: z.strictObject({ key: line.min(1) }),
    run(file, { key }) {
      dismissedDoubts.set(file, [...new Set([...dismissedDoubts.get(file), key])]);
      return done('Leave doubted rows as they are');
    },
  }),
};
