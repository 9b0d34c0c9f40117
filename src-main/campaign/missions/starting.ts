import type { Mission } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { statusOf } from '../characters/conditions.ts';
import { membersInPlay } from '../sessions/roster.ts';
import { armForMission } from '../vehicles/loadouts.ts';
import { missions } from './missions.ts';

/** Sets a mission going, and fits its loadouts. The fallen drop out, and one with no team takes the whole party. */
export function startMission(file: CampaignFile, { id, team }: Mission): Mission {
  const going =
    team.length > 0 ? team.filter((each) => statusOf(file, each) === 'active') : membersInPlay(file);
  const mission = missions.update(file, id, { state: 'active', team: going });
  armForMission(file, mission);
  return mission;
}
