import { resolve } from 'node:path';
import { openCampaign } from '#main/api/app/opening.ts';
import { failure } from '#main/api/failure.ts';
import { Workspace } from '#main/api/workspace.ts';
import { backUpIfChanged } from '#main/store/backups/make.ts';

/** A script may run hundreds of verbs, and should not wait for a backup before each. */
const BACKUP_MILLISECONDS = 3_600_000;

/** Opens a campaign for one verb, and closes it afterwards. */
export async function withCampaign<T>(path: string, work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const workspace = new Workspace('command-line');
  workspace.show(openCampaign(resolve(path)));
  await backUpIfChanged(workspace.openFile, 'opening', BACKUP_MILLISECONDS).catch((error: unknown) =>
    console.warn(`No backup was made. ${failure(error).error}`),
  );
  try {
    return await work(workspace);
  } finally {
    workspace.show(null);
  }
}
