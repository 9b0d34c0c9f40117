import { z } from 'zod';
import { line } from '#shared/fields.ts';
import { action } from '../workspace.ts';

const input = z.strictObject({ job: line });

export const jobHandlers = {
  'jobs/progress': action({
    summary: 'Says how far the call with this job id has got, or gives null if it is doing no long work.',
    input,
    run: ({ jobs }, { job }) => jobs.values().find(({ id }) => id === job)?.progress ?? null,
  }),

  'jobs/cancel': action({
    summary: 'Stops the long work of the call with this job id, which then changes nothing.',
    input,
    run({ jobs }, { job }) {
      for (const each of jobs) if (each.id === job) each.cancel('Cancelled. Nothing was changed.');
      return null;
    },
  }),
};
