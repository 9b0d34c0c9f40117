import { basename } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { isUnsurveyed, noteNewlyHidden } from '#main/campaign/check/newly-hidden/newly-hidden.ts';
import { refreshStaleIndex } from '#main/campaign/search/indexing.ts';
import { campaignGame, campaignName } from '#main/campaign/settings/setting.ts';
import { games } from '#main/rules/games/index.ts';
import { isBackup } from '#main/store/backups/shelf.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { openFile } from '#main/store/open.ts';
import type { Workspace } from '../workspace.ts';
import { lastCampaign, rememberCampaign, type Recent } from './recent.ts';

function titleOf(file: CampaignFile): Omit<Recent, 'at'> {
  const gameId = campaignGame.get(file);
  const game = games.find(({ id }) => id === gameId);
  if (!game)
    throw new Refusal(`${basename(file.path)} is for "${gameId}", a game that this Muster does not have.`);
  return { path: file.path, name: campaignName.get(file), game: game.name };
}

/** Does what a migration has left to be done. */
function finishUpgradeIfSound(file: CampaignFile): void {
  try {
    refreshStaleIndex(file);
    if (isUnsurveyed(file)) file.writing(() => noteNewlyHidden(file));
  } catch {
    // One unreadable record must not lock the GM out. The old index stands, and the check names the record.
  }
}

/** Opens a file and checks what every screen depends on. */
export function openCampaign(path: string, key?: string): CampaignFile {
  const file = openFile(path, { key });
  try {
    titleOf(file);
    finishUpgradeIfSound(file);
    return file;
  } catch (error) {
    file.close();
    throw error instanceof Refusal
      ? error
      : new Refusal(`${basename(path)} is damaged. Restore a backup of it.`);
  }
}

/** Shows a campaign in every window. If it cannot be opened, the one that was open stays. */
export function showCampaign(workspace: Workspace, path: string, key?: string): { path: string } {
  const file = openCampaign(path, key);
  // Under its campaign's name, a backup would be taken for the campaign.
  if (!isBackup(path)) rememberCampaign(titleOf(file));
  workspace.show(file);
  return { path };
}

export function reopenLastCampaign(workspace: Workspace): void {
  const path = lastCampaign.get();
  try {
    if (path !== null) showCampaign(workspace, path);
  } catch {
    // The start screen tries it again, says why it fails, and offers its backups.
  }
}
