import type { Workspace } from './workspace.ts';

const POLL_MILLISECONDS = 400;

/** Tells the windows when another process changes the open campaign. Returns the function that stops it. */
export function watchCampaign(workspace: Workspace): () => void {
  const timer = setInterval(() => {
    try {
      workspace.announce(workspace.file?.changedElsewhere() ?? []);
    } catch {
      // The file is busy or damaged. The next call says so, and the next poll tries again.
    }
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
