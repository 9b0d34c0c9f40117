import type { Id } from '#shared/fields.ts';
import { pleaSchema } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { rolls } from '../dice/rolls.ts';

export const pleas = table('support_pleas', 'roll for more support', pleaSchema);

export interface PleaResult {
  characterId: Id;
  /** "Inés · Charisma". */
  title: string;
  score: number;
  /** "makes 2". */
  verdict: string;
  won: boolean;
}

/** Each is read from its roll, so fate spent on the roll afterwards counts. */
export function pleasOf(file: CampaignFile, missionId: Id): PleaResult[] {
  return pleas.where(file, 'missionId = ? ORDER BY id', missionId).map(({ characterId, rollId }) => {
    const { title, result } = rolls.get(file, rollId);
    return {
      characterId,
      title,
      score: result.score,
      verdict: result.verdict,
      won: result.outcome === 'success',
    };
  });
}
