import { gameById } from '#main/rules/games/index.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { createFile } from '#main/store/open.ts';
import { seedDice } from '../dice/generator.ts';
import { campaignGame, campaignName } from './setting.ts';

/** Makes an empty campaign. Its name and game are there from the start, beyond the reach of undo. */
export function createCampaign(
  path: string,
  { name, gameId, seed }: { name: string; gameId: string; seed?: string },
): CampaignFile {
  const game = gameById(gameId);
  const file = createFile(path);
  file.writing(() => {
    campaignName.set(file, name);
    campaignGame.set(file, game.id);
    seedDice(file, seed);
  });
  return file;
}
