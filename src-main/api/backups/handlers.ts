import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { line } from '#shared/fields.ts';
import { EVERYTHING } from '#shared/protocol.ts';
import { contentsOfBackup } from '#main/store/backups/contents.ts';
import { backUpNow } from '#main/store/backups/make.ts';
import { putBack, soundBackup } from '#main/store/backups/restore.ts';
import { backupsOf, shelfOf } from '#main/store/backups/shelf.ts';
import { showCampaign } from '../app/opening.ts';
import { path } from '../app/path.ts';
import { action } from '../workspace.ts';

export const backupHandlers = {
  'backups/list': action({
    summary: 'Lists the backups of the open campaign, or of the one at a path, and what each holds.',
    input: z.strictObject({ path: path.optional() }),
    run(workspace, { path = workspace.openFile.path }) {
      const folder = shelfOf(path);
      const backups = backupsOf(path).map((backup) => ({
        ...backup,
        holds: contentsOfBackup(join(folder, backup.id)),
      }));
      return { folder, backups };
    },
  }),

  'backups/make': action({
    summary: 'Backs up the open campaign now.',
    input: z.strictObject({}),
    run(workspace) {
      const id = backUpNow(workspace.openFile, 'asked');
      workspace.backupFailure = null;
      workspace.announce([EVERYTHING]);
      return { id };
    },
  }),

  'backups/restore': action({
    summary: 'Restores a backup and opens it. What it replaces is backed up first, as `previous`.',
    input: z.strictObject({
      path: path.optional(),
      id: line,
      withoutLostPictures: z.boolean().default(false),
    }),
    run(workspace, { path = workspace.openFile.path, id, withoutLostPictures }) {
      const backup = soundBackup(path, id);
      // Windows cannot replace a file that is open.
      let opening = workspace.file?.path === path && existsSync(path);
      if (opening) workspace.show(null);
      try {
        const previous = putBack(path, backup, withoutLostPictures);
        opening = true;
        return { previous };
      } finally {
        if (opening) showCampaign(workspace, path);
      }
    },
  }),
};
