import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { key, line, name } from '#shared/fields.ts';
import { EVERYTHING } from '#shared/protocol.ts';
import { games } from '#main/rules/games/index.ts';
import { copyFile } from '#main/store/new-file.ts';
import { ReadOnlyCopy } from '#main/store/read-only-copy.ts';
import { action } from '../workspace.ts';
import { makeCampaign } from './create.ts';
import { freePath, listFolder, nearestOpenFolder, usualFolder } from './folders.ts';
import { showCampaign } from './opening.ts';
import { path } from './path.ts';
import { forgetCampaign, lastCampaign, recentCampaigns } from './recent.ts';

export const appHandlers = {
  'app/state': action({
    summary: 'Says which campaign is open and whether its file is in trouble, and lists the games.',
    input: z.strictObject({}),
    run: ({ file, backupFailure }) => ({
      campaign: file?.key ?? null,
      path: file?.path ?? null,
      displacement: file?.place.displacement ?? null,
      readOnly: file instanceof ReadOnlyCopy ? file.reason : null,
      backupFailure,
      games: games.map(({ id, name, summary, credit }) => ({ id, name, summary, credit })),
    }),
  }),

  'app/create': action({
    summary: 'Creates a campaign and opens it. It never overwrites.',
    input: z.strictObject({
      path,
      gameId: key,
      name: name.optional(),
      seed: line.optional(),
      demo: z.boolean().default(false),
    }),
    async run(workspace, { path, name = basename(path, '.muster'), ...rest }) {
      await makeCampaign(path, { name, ...rest });
      return showCampaign(workspace, path);
    },
  }),

  'app/open': action({
    summary: 'Opens a campaign.',
    input: z.strictObject({ path }),
    run: (workspace, { path }) => showCampaign(workspace, path),
  }),

  'app/saveAs': action({
    summary: 'Writes the open campaign to a new file, and carries on in that one. It never overwrites.',
    input: z.strictObject({ path }),
    run(workspace, { path }) {
      copyFile(workspace.openFile, path);
      return showCampaign(workspace, path, workspace.openFile.key);
    },
  }),

  'app/close': action({
    summary: 'Closes the open campaign.',
    input: z.strictObject({}),
    run(workspace) {
      lastCampaign.set(null);
      workspace.show(null);
      return null;
    },
  }),

  'app/recent': action({
    summary: 'Lists recent campaigns, the one to reopen at the start, and the folder for new ones.',
    input: z.strictObject({}),
    run: () => ({
      campaigns: recentCampaigns.get().map((recent) => ({ ...recent, missing: !existsSync(recent.path) })),
      last: lastCampaign.get(),
      folder: usualFolder(),
    }),
  }),

  'app/forget': action({
    summary: 'Takes a campaign off the recent list. Its file and backups stay.',
    input: z.strictObject({ path }),
    run(workspace, { path }) {
      forgetCampaign(path);
      workspace.announce([EVERYTHING]);
      return null;
    },
  }),

  'app/listFolder': action({
    summary: 'Lists the folders and campaigns in a folder.',
    input: z.strictObject({ folder: path.optional() }),
    run: (_, { folder = nearestOpenFolder(usualFolder()) }) => listFolder(folder),
  }),

  'app/freePath': action({
    summary: 'Makes a folder if need be, and gives an unused path in it for a campaign of this name.',
    input: z.strictObject({ folder: path.optional(), name }),
    run: (_, { folder = usualFolder(), name }) => ({ path: freePath(folder, name) }),
  }),
};
