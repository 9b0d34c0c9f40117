import { gameById } from '#main/rules/games/index.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { seedDice } from '../dice/generator.ts';
import { campaignGame, campaignName } from './setting.ts';

/** Makes a campaign of an empty file. Its name and game are there from the start, beyond the reach of undo. */
export function beginCampaign(
  file: CampaignFile,
  { name, gameId, seed }: { name: string; gameId: string; seed?: string },
): void {
  const game = gameById(gameId);
  file.writing(() => {
    campaignName.set(file, name);
    campaignGame.set(file, game.id);
    seedDice(file, seed);
  });
}
