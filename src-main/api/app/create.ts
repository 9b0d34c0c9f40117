import { rmSync } from 'node:fs';
import { createCampaign } from '#main/campaign/settings/new-campaign.ts';
import { Workspace } from '../workspace.ts';
import { playDemo } from './demo.ts';

interface NewCampaign {
  name: string;
  gameId: string;
  demo: boolean;
  seed?: string;
}

/** Makes a campaign out of every window's sight. If that fails, no file is left. */
export async function makeCampaign(path: string, { demo, seed, ...campaign }: NewCampaign): Promise<void> {
  // A demo's script may depend on what its dice roll, so they always roll the same.
  const file = createCampaign(path, { ...campaign, seed: demo ? 'demo' : seed });
  const backstage = new Workspace();
  backstage.show(file);
  try {
    // Nothing has been acknowledged yet, so the demo's hundreds of commands need not each wait for the disk.
    file.db.pragma('synchronous = OFF');
    if (demo) await playDemo(backstage, campaign.gameId);
    backstage.show(null);
  } catch (error) {
    backstage.show(null);
    rmSync(path, { force: true });
    throw error;
  }
}
