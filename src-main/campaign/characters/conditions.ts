import {
  conditionChangeSchema,
  STATUS,
  statusSchema,
  statusTrack,
  type ConditionChange,
  type Status,
} from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { placeOf } from '../missions/endings.ts';
import { rulesOf } from '../ruleset.ts';
import { sessionIdOr, sessionNumberOf } from '../sessions/sessions.ts';

export const conditionChanges = table('condition_changes', 'change of condition', conditionChangeSchema);

const sessionNumber = sessionNumberOf('condition_changes');

/** A character's changes in the order that they happened, up to the end of the session with that number. */
export function changesOf(file: CampaignFile, characterId: Id, asOf = Infinity): ConditionChange[] {
  return conditionChanges.where(
    file,
    `characterId = ? AND ${sessionNumber} <= ?
     ORDER BY ${sessionNumber}, iif(track = '${STATUS}', id, ${placeOf('condition_changes.id')}), id`,
    characterId,
    asOf,
  );
}

/** A character's level on each track now, or after the session with that number. */
export function conditionsOf(file: CampaignFile, characterId: Id, asOf?: number): Record<string, string> {
  return Object.fromEntries(changesOf(file, characterId, asOf).map(({ track, level }) => [track, level]));
}

function statuses(file: CampaignFile): Map<Id, Status> {
  const changes = conditionChanges.where(file, `track = ? ORDER BY ${sessionNumber}, id`, STATUS);
  return new Map(changes.map(({ characterId, level }) => [characterId, statusSchema.parse(level)]));
}

export function statusOf(file: CampaignFile, characterId: Id): Status {
  return file.remember(statuses).get(characterId) ?? 'active';
}

/** Moves a character along one of the game's tracks, or the status track. Returns the level's name. */
export function setCondition(
  file: CampaignFile,
  change: { characterId: Id; track: string; level: string; reason?: string; sessionId?: Id | null },
): string {
  const track = [statusTrack, ...rulesOf(file).people.tracks].find(({ id }) => id === change.track);
  if (!track) throw new Refusal(`This game has no condition track "${change.track}".`);
  const level = track.levels.find(({ id }) => id === change.level);
  if (!level) throw new Refusal(`${track.name} can be ${track.levels.map(({ id }) => id).join(', ')}.`);
  conditionChanges.insert(file, {
    ...change,
    reason: change.reason ?? '',
    sessionId: sessionIdOr(file, change.sessionId),
  });
  return level.name;
}
