import { z } from 'zod';
import { holderId } from '#shared/ledger.ts';
import { query } from '../endpoint.ts';
import { overridesOf } from './overrides.ts';

export const overrideHandlers = {
  'overrides/list': query({
    summary: 'Lists the rule checks that were overridden for one record, with the reasons.',
    input: z.strictObject({ subjectId: holderId }),
    run: (file, { subjectId }) => overridesOf(file, subjectId),
  }),
};
