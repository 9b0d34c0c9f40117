import type { Character } from '#shared/characters.ts';
import type { Pool } from '#shared/dice/pool.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Remedy } from '#shared/sheet.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { makeRoll } from '../dice/rolls.ts';
import { chanceAgainst, rolledRatings } from '../odds/ratings.ts';
import { rulesOf } from '../ruleset.ts';
import { partyOf } from './characters.ts';
import { conditionsOf, setCondition } from './conditions.ts';
import { sheetOf } from './person.ts';

export interface OfferedRemedy extends Remedy {
  track: string;
  /** Who could roll for it, best chance first. */
  rollers: { id: Id; name: string; check: string; pool: Pool; chance: number }[];
}

/** The rolls that could move a character to a better level than they are at. */
export function remediesFor(file: CampaignFile, patient: Character): OfferedRemedy[] {
  const { people, dice } = rulesOf(file);
  const conditions = conditionsOf(file, patient.id);
  return people.tracks.flatMap((track) => {
    const remedies = track.levels.find(({ id }) => id === conditions[track.id])?.remedies ?? [];
    return remedies.map((remedy) => {
      const rollers = (remedy.by === 'patient' ? [patient] : partyOf(file)).flatMap((roller) => {
        const rating = rolledRatings(sheetOf(file, roller)).find(({ id }) => id === remedy.ratingId);
        if (!rating) return [];
        const check = `${rating.name} ${rating.text} against ${remedy.difficulty}`;
        const { pool } = rating;
        return [
          {
            id: roller.id,
            name: roller.name,
            check,
            pool,
            chance: chanceAgainst(dice, pool, remedy.difficulty),
          },
        ];
      });
      return { ...remedy, track: track.id, rollers: rollers.sort((a, b) => b.chance - a.chance) };
    });
  });
}

/** Rolls for a remedy, and applies it on a success. Returns what came of it, for History. */
export function tryRemedy(
  file: CampaignFile,
  patient: Character,
  wanted: { track: string; remedy: string; rollerId: Id },
): string {
  const remedy = remediesFor(file, patient).find(
    ({ track, name }) => track === wanted.track && name === wanted.remedy,
  );
  const roller = remedy?.rollers.find(({ id }) => id === wanted.rollerId);
  if (!remedy || !roller) throw new Refusal(`That remedy is not open to ${patient.name} now.`);
  const { result } = makeRoll(file, {
    characterId: roller.id,
    pool: roller.pool,
    difficulty: remedy.difficulty,
  });
  if (result.outcome !== 'success') return `${remedy.name} for ${patient.name}: no better`;
  const level = setCondition(file, {
    characterId: patient.id,
    track: remedy.track,
    level: remedy.to,
    reason: remedy.name,
  });
  return `${remedy.name} for ${patient.name}: now ${level}`;
}
