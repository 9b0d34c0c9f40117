import { z } from 'zod';
import { id, override } from '#shared/fields.ts';
import { counted, listed } from '#shared/wording.ts';
import { command, done, query } from '#main/campaign/endpoint.ts';
import { accept, review } from './review.ts';

const filledIn = {
  answers: z.record(z.string(), z.union([z.string(), z.boolean()])),
  /** The changes to make. Left out, they are those on a fresh sheet that the rules allow. */
  keys: z.array(z.string()).optional(),
};

export const returnedSheetHandlers = {
  'returnedSheets/read': query({
    summary: 'Reads the answers out of a filled-in PDF, given in base64.',
    input: z.strictObject({ data: z.string() }),
    async run(_file, { data }) {
      const { answersIn } = await import('./read.ts');
      return { answers: await answersIn(Buffer.from(data, 'base64')) };
    },
  }),

  'returnedSheets/review': query({
    summary: 'Lists the changes that those answers ask for, priced and checked by the rules.',
    input: z.strictObject(filledIn),
    run: (file, { answers, keys }) => review(file, answers, keys),
  }),

  'returnedSheets/accept': command({
    summary: 'Makes the changes from a returned sheet, as one step.',
    input: z.strictObject({ ...filledIn, sessionId: id.nullable().optional(), override }),
    run(file, { answers, keys, ...given }) {
      const ticked =
        keys ??
        review(file, answers).flatMap(({ changes }) =>
          changes.filter((change) => change.ticked).map(({ key }) => key),
        );
      const owners = accept(file, answers, ticked, given);
      return done(`Accept ${counted(owners.length, 'change')} for ${listed([...new Set(owners)])}`, {
        accepted: owners.length,
      });
    },
  }),
};
