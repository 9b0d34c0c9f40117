import type { Mission } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { partyOf } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { armForMission } from '../vehicles/loadouts.ts';
import { missions } from './missions.ts';

/** Sets a mission going, and fits its loadouts. The fallen drop out of its team, and with no team it takes the whole party. */
export function startMission(file: CampaignFile, { id, team }: Mission): Mission {
  const standing = team.filter((member) => statusOf(file, member) === 'active');
  const going = team.length > 0 ? standing : partyOf(file).map((member) => member.id);
  const mission = missions.update(file, id, { state: 'active', team: going });
  armForMission(file, mission);
  return mission;
}
