import { z } from 'zod';
import { query } from '../endpoint.ts';
import { checkCampaign } from './problems.ts';

export const checkHandlers = {
  'campaign/check': query({
    summary: 'Checks the file and every record in it, and recomputes every balance and sheet.',
    input: z.strictObject({}),
    run: (file, _, job) => job.read(() => checkCampaign(file)),
  }),
};
