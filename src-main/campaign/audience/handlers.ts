import { z } from 'zod';
import { prose } from '#shared/fields.ts';
import { audienceSchema } from '#shared/records.ts';
import { query } from '../endpoint.ts';
import { proseFor } from './prose.ts';

export const audienceHandlers = {
  'prose/read': query({
    summary: 'Parses Markdown as the GM, the party or one character’s player would see it.',
    input: z.strictObject({
      text: prose,
      audience: z.union([z.literal('gm'), audienceSchema]).default('gm'),
    }),
    run: (file, { text, audience }) => proseFor(file, audience, text),
  }),
};
