import type { Character } from '#shared/characters.ts';
import type { Pool } from '#shared/dice/pool.ts';
import type { Roll } from '#shared/dice/roll.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { sheetOf } from '../characters/person.ts';
import { makeRoll } from '../dice/rolls.ts';
import { missions } from '../missions/missions.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf } from '../ruleset.ts';
import { allowanceRules, isInPlay, settleAllowance } from './allowance.ts';
import { pleas, pleasOf } from './pleas.ts';
import { rulingSessionId } from './requests.ts';

export function nextDifficulty(file: CampaignFile, missionId: Id): number {
  return allowanceRules(file).plea.difficulty(pleasOf(file, missionId).filter(({ won }) => won).length);
}

export function pleaPool(file: CampaignFile, character: Character): Pool {
  const { id, name } = entryOf(file, 'ratings', allowanceRules(file).plea.ratingId);
  const pool = sheetOf(file, character)
    .groups.flatMap(({ lines }) => lines)
    .find((line) => line.id === id)?.pool;
  if (!pool) throw new Refusal(`${character.name} has no ${name} to roll.`);
  return pool;
}

interface Pleading {
  missionId: Id;
  characterId: Id;
  /** What was rolled at the table. Left out, the campaign's dice roll. */
  score?: number;
  sessionId?: Id | null;
  override?: string;
}

/** One of the team rolls for one more support. */
export function plead(file: CampaignFile, pleading: Pleading): Roll {
  const { missionId, characterId } = pleading;
  const sessionId = rulingSessionId(file, pleading.sessionId);
  const mission = missions.get(file, missionId);
  const character = characters.get(file, characterId);
  const tried = pleasOf(file, missionId).some((plea) => plea.characterId === characterId);
  enforce(
    file,
    missionId,
    [
      !mission.team.includes(characterId) && `${character.name} is not on ${mission.name}.`,
      !isInPlay(file, character) && `${character.name} is not in play.`,
      tried && `${character.name} has already rolled for more support on ${mission.name}.`,
    ],
    pleading.override,
  );
  const check = { pool: pleaPool(file, character), characterId, difficulty: nextDifficulty(file, missionId) };
  const roll = makeRoll(file, check, { real: pleading.score, sessionId });
  pleas.insert(file, { missionId, characterId, rollId: roll.id });
  settleAllowance(file, missionId, sessionId);
  return roll;
}
