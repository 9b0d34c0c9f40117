import type { Id } from '#shared/fields.ts';
import { missionSchema, type Mission } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessions } from '../sessions/sessions.ts';

export const missions = table('missions', 'mission', missionSchema);

/** The mission under way, or else the next one planned. */
export function currentMission(file: CampaignFile): Mission | undefined {
  return missions.where(file, `state <> 'ended' ORDER BY state = 'planned', id LIMIT 1`)[0];
}

/** Whoever attended any of a mission's sessions, or its team if none has been played. */
export function tookPart(file: CampaignFile, mission: Mission): Id[] {
  const played = sessions.where(file, `missionId = ? AND state <> 'planned'`, mission.id);
  return played.length > 0 ? [...new Set(played.flatMap(({ attendance }) => attendance))] : mission.team;
}
