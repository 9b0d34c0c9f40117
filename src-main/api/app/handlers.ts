import { basename, resolve } from 'node:path';
import { z } from 'zod';
import { key, name } from '#shared/fields.ts';
import { games } from '#main/rules/games/index.ts';
import { openFile } from '#main/store/open.ts';
import { action } from '../workspace.ts';
import { makeCampaign } from './create.ts';

const path = z
  .string()
  .min(1)
  .transform((given) => resolve(given));

export const appHandlers = {
  'app/state': action({
    summary: 'Says which campaign is open, and lists the games.',
    input: z.strictObject({}),
    run: ({ file }) => ({
      campaign: file?.key ?? null,
      games: games.map(({ id, name, summary, credit }) => ({ id, name, summary, credit })),
    }),
  }),

  'app/create': action({
    summary: 'Creates a campaign and opens it. It never overwrites.',
    input: z.strictObject({
      path,
      gameId: key,
      name: name.optional(),
      seed: z.string().optional(),
      demo: z.boolean().default(false),
    }),
    async run(workspace, { path, name = basename(path, '.muster'), ...rest }) {
      await makeCampaign(path, { name, ...rest });
      workspace.show(openFile(path));
      return { path };
    },
  }),

  'app/open': action({
    summary: 'Opens a campaign.',
    input: z.strictObject({ path }),
    run(workspace, { path }) {
      workspace.show(openFile(path));
      return { path };
    },
  }),

  'app/close': action({
    summary: 'Closes the open campaign.',
    input: z.strictObject({}),
    run(workspace) {
      workspace.show(null);
      return null;
    },
  }),
};
