import { z } from 'zod';
import { line } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import { command, done, query } from '../endpoint.ts';
import { dismiss, doubtsIn } from './doubts/doubts.ts';
import { newlyHiddenIn, revealNewlyHidden } from './newly-hidden/newly-hidden.ts';
import { checkCampaign } from './problems.ts';

export const checkHandlers = {
  'campaign/check': query({
    summary:
      'Checks the file and every record in it, recomputes every balance and sheet, and points at doubtful rows.',
    input: z.strictObject({}),
    run: (file, _, job) =>
      job.read(function* () {
        const findings = yield* checkCampaign(file);
        if (findings.problems.length > 0) return { ...findings, doubts: [], newlyHidden: [] };
        return { ...findings, doubts: yield* doubtsIn(file), newlyHidden: newlyHiddenIn(file) };
      }),
  }),

  'campaign/dismissDoubt': command({
    summary:
      'Says that rows which the check doubts are right, by the key that it gave, so that it stops listing them.',
    input: z.strictObject({ key: line.min(1) }),
    run(file, { key }) {
      dismiss(file, [key]);
      return done('Leave doubted rows as they are');
    },
  }),

  'newlyHidden/list': query({
    summary: 'Lists the passages that Muster 0.1.0 left open and that are hidden now, until each is settled.',
    input: z.strictObject({}),
    run: newlyHiddenIn,
  }),

  'newlyHidden/reveal': command({
    summary: 'Changes the mark of a newly hidden passage, by its key, so that players get it again.',
    input: z.strictObject({ key: line.min(1) }),
    run(file, { key }) {
      revealNewlyHidden(file, key);
      return done('Reveal a passage');
    },
  }),

  'newlyHidden/keep': command({
    summary: 'Stops listing newly hidden passages, by their keys. They stay hidden.',
    input: z.strictObject({ keys: z.array(line.min(1)).min(1) }),
    run(file, { keys }) {
      dismiss(file, keys);
      return done(`Keep ${counted(keys.length, 'passage')} hidden`);
    },
  }),
};
