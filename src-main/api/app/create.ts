import { beginCampaign } from '#main/campaign/settings/new-campaign.ts';
import { createFile } from '#main/store/new-file.ts';
import { Workspace } from '../workspace.ts';
import { playDemo } from './demo.ts';

interface NewCampaign {
  name: string;
  gameId: string;
  demo: boolean;
  seed?: string;
}

/** Makes a campaign out of every window's sight. If that fails, no file is left. */
export function makeCampaign(path: string, { demo, seed, ...campaign }: NewCampaign): Promise<void> {
  return createFile(path, async (file) => {
    // A demo's script may depend on what its dice roll, so they always roll the same.
    beginCampaign(file, { ...campaign, seed: demo ? 'demo' : seed });
    const backstage = new Workspace('demo');
    backstage.show(file);
    if (demo) await playDemo(backstage, campaign.gameId);
  });
}
