import type { ConditionChange } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { changesOf, conditionChanges, setCondition } from '../characters/conditions.ts';
import { rulesOf } from '../ruleset.ts';
import { endings, type EndingRecord } from './endings.ts';

export function heal(file: CampaignFile, { id, sessionId }: EndingRecord, characterIds: readonly Id[]): void {
  for (const characterId of new Set(characterIds)) {
    for (const { id: track, levels } of rulesOf(file).people.tracks) {
      const level = levels[0]?.id ?? '';
      setCondition(file, { characterId, track, level, reason: 'Healed after the mission', sessionId });
    }
  }
  const healings = conditionChanges.where(file, 'id > ? ORDER BY id', id).map((change) => change.id);
  endings.update(file, id, { healings });
}

/** Whether it is an ending's healing that, as the books stand, finds nothing to mend. */
export function mendsNothing(
  file: CampaignFile,
  { id, characterId, track, level }: ConditionChange,
): boolean {
  if (endings.where(file, '? IN (SELECT value FROM json_each(healings))', id).length === 0) return false;
  const changes = changesOf(file, characterId).filter((change) => change.track === track);
  return (changes[changes.findIndex((change) => change.id === id) - 1]?.level ?? level) === level;
}
