import { resolve } from 'node:path';
import { Workspace } from '#main/api/workspace.ts';
import { openFile } from '#main/store/open.ts';

/** Opens a campaign for one verb, and closes it afterwards. */
export async function withCampaign<T>(path: string, work: (workspace: Workspace) => Promise<T>): Promise<T> {
  const workspace = new Workspace();
  workspace.show(openFile(resolve(path)));
  try {
    return await work(workspace);
  } finally {
    workspace.show(null);
  }
}
