import { constants, copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '#shared/fields.ts';
import { makeCampaign } from '#main/api/app/create.ts';

/**
 * Puts a game's demo at `path`. A test run plays each demo once a day, since its dates count from today, and every
 * worker copies it.
 */
export async function writeDemo(path, gameId) {
  const { MUSTER_DEMOS: folder } = process.env;
  const played = folder && join(folder, `${gameId} ${dayOf(new Date())}`);
  if (played && existsSync(played)) return copyFileSync(played, path, constants.COPYFILE_EXCL);
  await makeCampaign(path, { name: 'test', gameId, demo: true });
  if (!played) return;
  // Renamed into place, so that no other worker copies half of it.
  copyFileSync(path, `${played} ${process.pid}`);
  renameSync(`${played} ${process.pid}`, played);
}
