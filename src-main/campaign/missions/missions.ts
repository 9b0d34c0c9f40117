import { missionSchema, type Mission } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

export const missions = table('missions', 'mission', missionSchema);

/** The mission under way, or else the next one planned. */
export function currentMission(file: CampaignFile): Mission | undefined {
  return missions.where(file, `state <> 'ended' ORDER BY state = 'planned', id LIMIT 1`)[0];
}
