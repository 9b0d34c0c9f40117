import { z } from 'zod';
import { id, prose } from '#shared/fields.ts';
import { audienceSchema } from '#shared/records.ts';
import { characters, partyOf } from '../characters/characters.ts';
import { query } from '../endpoint.ts';
import { proseFor } from './prose.ts';

export const audienceHandlers = {
  'audience/list': query({
    summary: 'Lists the characters whose players can be addressed: the party, and any others that are named.',
    input: z.strictObject({ including: z.array(id).default([]) }),
    run(file, { including }) {
      const readers = [...partyOf(file), ...including.flatMap((each) => characters.find(file, each) ?? [])];
      return [...new Map(readers.map(({ id, name }) => [id, { id, name }])).values()];
    },
  }),

  'prose/read': query({
    summary: 'Parses Markdown as the GM, the party or one character’s player would see it.',
    input: z.strictObject({
      text: prose,
      audience: z.union([z.literal('gm'), audienceSchema]).default('gm'),
    }),
    run: (file, { text, audience }) => proseFor(file, audience, text),
  }),
};
