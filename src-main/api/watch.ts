import { EVERYTHING } from '#shared/protocol.ts';
import { backUpIfChanged, backUpNow } from '#main/store/backups/make.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { ReadOnlyCopy } from '#main/store/read-only-copy.ts';
import { failure } from './failure.ts';
import type { Workspace } from './workspace.ts';

const POLL_MILLISECONDS = 400;
const BACKUP_MILLISECONDS = 20 * 60_000;

/**
 * Looks after whichever campaign is open: backs it up after it opens and while it is in use, and tells the
 * windows when something else changes or moves its file. Returns the function that stops it.
 */
export function watchCampaign(workspace: Workspace): () => void {
  let watched: CampaignFile | null = null;
  let displaced: string | null = null;
  let nextBackup = 0;

  async function backUp(file: CampaignFile, make: () => unknown): Promise<void> {
    nextBackup = Date.now() + BACKUP_MILLISECONDS;
    let problem: string | null = null;
    try {
      await make();
    } catch (error) {
      problem = failure(error).error;
    }
    if (workspace.file !== file) return;
    const news = problem !== workspace.backupFailure;
    workspace.backupFailure = problem;
    if (news) workspace.announce([EVERYTHING]);
  }

  function poll(file: CampaignFile): void {
    const { displacement } = file.place;
    if (displacement !== displaced) workspace.announce([EVERYTHING]);
    // The open connection may now be the only way to the latest changes.
    if (displacement && !displaced) void backUp(file, () => backUpNow(file, 'rescue'));
    displaced = displacement;
    if (!displacement && (file !== watched || Date.now() >= nextBackup)) {
      const reason = file === watched ? 'routine' : 'opening';
      void backUp(file, () => backUpIfChanged(file, reason));
    }
    watched = file;
    workspace.announce(file.changedElsewhere());
  }

  const timer = setInterval(() => {
    try {
      if (workspace.file && !(workspace.file instanceof ReadOnlyCopy)) poll(workspace.file);
    } catch {
      // The file is busy or damaged. The next call says so, and the next poll tries again.
    }
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
