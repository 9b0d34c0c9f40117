import type { Id } from '#shared/fields.ts';
import { missionSchema, type Mission } from '#shared/missions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { companyOf } from '../party/company.ts';
import { membersInPlay, participants } from '../sessions/roster.ts';

export const missions = table('missions', 'mission', missionSchema);

/** The mission under way, or else the next one planned. */
export function currentMission(file: CampaignFile): Mission | undefined {
  return missions.where(file, `state <> 'ended' ORDER BY state = 'planned', id LIMIT 1`)[0];
}

/** Whoever attended any of a mission's sessions, or its team if none has been played. */
export function tookPart(file: CampaignFile, mission: Mission): Id[] {
  return companyOf(file).missions.get(mission.id) ?? [];
}

/** With no team named, it takes the whole party, and whoever comes into play later. */
export function planMission(
  file: CampaignFile,
  { team, ...plan }: Pick<Mission, 'name' | 'briefing'> & { team?: Id[] | undefined },
): Mission {
  return missions.insert(file, {
    ...plan,
    team: team ? participants(file, team) : membersInPlay(file),
    leftOut: team ? null : [],
    state: 'planned',
    outcome: null,
    report: [],
  });
}
