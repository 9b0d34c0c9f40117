import { STATUS, statusSchema, type Character, type Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, playerCharacters } from '../characters/characters.ts';
import { conditionsOf } from '../characters/conditions.ts';

/** A character's status after the session with that number. */
export function statusAfter(file: CampaignFile, characterId: Id, number: number): Status {
  return statusSchema.parse(conditionsOf(file, characterId, number)[STATUS] ?? 'active');
}

/** Checks a list of characters who are to take part in something, and drops repeats. */
export function participants(file: CampaignFile, ids: readonly Id[]): Id[] {
  return [...new Set(ids)].map((id) => {
    const character = characters.get(file, id);
    if (character.draft) throw new Refusal(`${character.name} is still a draft. Finish them first.`);
    return id;
  });
}

function firstSessions(file: CampaignFile): Map<Id, number> {
  const rows = file.all<{ id: Id; number: number }>(
    `SELECT value AS id, min(number) AS number FROM sessions, json_each(attendance)
     WHERE NOT deleted AND state <> 'planned' GROUP BY value`,
  );
  return new Map(rows.map(({ id, number }) => [id, number]));
}

/** Whether a character had joined by a session: they had played, or were made before it and all later ones. */
export function hadJoined(file: CampaignFile, characterId: Id, number: number): boolean {
  if ((file.remember(firstSessions).get(characterId) ?? Infinity) <= number) return true;
  const older = `SELECT 1 FROM sessions WHERE NOT deleted AND state <> 'planned' AND number >= ? AND id < ?`;
  return !file.get(older, number, characterId);
}

export interface Seat {
  id: Id;
  name: string;
  kind: Character['kind'];
  /** `out`: not yet in the party, or already dead, captured or retired. */
  presence: 'present' | 'absent' | 'out';
  /** As the session left them. */
  status: Status;
}

/** Every player character, and any NPC who attended, with their part in a session. */
export function rosterOf(file: CampaignFile, session: Session): Seat[] {
  const guests = characters.where(
    file,
    `kind = 'npc' AND id IN (SELECT value FROM json_each(?)) ORDER BY id`,
    JSON.stringify(session.attendance),
  );
  return [...playerCharacters(file), ...guests].map(({ id, name, kind }) => {
    const status = statusAfter(file, id, session.number);
    const missed = status === 'active' && hadJoined(file, id, session.number);
    const presence = session.attendance.includes(id) ? 'present' : missed ? 'absent' : 'out';
    return { id, name, kind, presence, status };
  });
}
