import type { Id } from '#shared/fields.ts';
import type { Outcome } from '#shared/missions.ts';
import { partySide } from '#main/rules/forecast/runs.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { fights, stateOf } from '../encounters/fights.ts';

/** How the party did in the last fight that was finished in a mission. Null if there was none, or it was broken off. */
export function outcomeOfLastFight(file: CampaignFile, missionId: Id): Outcome | null {
  const [record] = fights.where(
    file,
    `result IS NOT NULL AND (sessionId IN (SELECT id FROM sessions WHERE missionId = ?)
       OR encounterId IN (SELECT id FROM encounters WHERE missionId = ?)) ORDER BY id DESC LIMIT 1`,
    missionId,
    missionId,
  );
  const fight = record && stateOf(file, record);
  if (!fight?.outcome) return null;
  const { winners } = fight.outcome;
  if (winners.length === 0) return 'drawn';
  return winners.includes(partySide(fight)) ? 'won' : 'lost';
}
