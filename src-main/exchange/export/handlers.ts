import { z } from 'zod';
import { contentKinds } from '#shared/content/index.ts';
import { id, name } from '#shared/fields.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { query } from '#main/campaign/endpoint.ts';
import { characterFile } from '../own-files/character.ts';
import { packContents, packFile } from '../own-files/pack.ts';
import { exportFile } from './exports.ts';
import { exportRequestSchema } from './request.ts';

export const exportHandlers = {
  'export/campaign': query({
    summary: 'Gives the campaign as JSON, or as a zip of Markdown or CSV files.',
    input: exportRequestSchema,
    run: (file, request, job) => job.read(() => exportFile(file, request)),
  }),

  'export/character': query({
    summary:
      'Gives one character as a file for another campaign, with the homebrew and pictures that they need.',
    input: z.strictObject({ id }),
    run: (file, input) => characterFile(file, characters.get(file, input.id)),
  }),

  'export/packContents': query({
    summary: 'Counts the homebrew that a pack could hold.',
    input: z.strictObject({}),
    run: packContents,
  }),

  'export/pack': query({
    summary: 'Gives the campaign’s homebrew, or some kinds of it and whatever they need, as a pack to share.',
    input: z.strictObject({
      name,
      kinds: z.array(z.enum(contentKinds)).default(contentKinds),
      withGame: z.boolean().default(true),
    }),
    run: packFile,
  }),
};
