import type { Id } from '#shared/fields.ts';
import type { ConditionTrack } from '#shared/sheet.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { conditionsOf } from '../characters/conditions.ts';
import { rulesOf } from '../ruleset.ts';

/** The tracks on which a character is off the healthy level now, or after the session with that number. */
export function hurtsOf(
  file: CampaignFile,
  characterId: Id,
  asOf?: number,
): { track: ConditionTrack; level: ConditionTrack['levels'][number] }[] {
  const conditions = conditionsOf(file, characterId, asOf);
  return rulesOf(file).people.tracks.flatMap((track) => {
    const level = track.levels.slice(1).find(({ id }) => id === conditions[track.id]);
    return level ? [{ track, level }] : [];
  });
}
