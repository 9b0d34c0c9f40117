import { STATUS, statusSchema, type Character, type Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf } from '../characters/conditions.ts';
import { companyOf, isInPlay, wasInPlay } from '../party/company.ts';
import { sessions } from './sessions.ts';

/** A character's status after the session with that number. */
export function statusAfter(file: CampaignFile, characterId: Id, number: number): Status {
  return statusSchema.parse(conditionsOf(file, characterId, number)[STATUS] ?? 'active');
}

/** Checks a list of characters who are to take part in something, and drops repeats. */
export function participants(file: CampaignFile, ids: readonly Id[]): Id[] {
  return [...new Set(ids)].map((id) => {
    const character = characters.get(file, id);
    if (character.draft && !character.rebuilding)
      throw new Refusal(`${character.name} is still a draft. Finish them first.`);
    return id;
  });
}

/** Whether a character had joined the party by the session with that number. An NPC always has. */
export function hadJoined(file: CampaignFile, characterId: Id, number: number): boolean {
  const member = companyOf(file).members.get(characterId);
  const [session] = sessions.where(file, 'number = ?', number);
  return (member?.from ?? 0) <= (companyOf(file).sessions.get(session?.id ?? 0)?.place ?? Infinity);
}

/** The player characters who are in play now, also one who is being rebuilt. */
export function membersInPlay(file: CampaignFile): Id[] {
  return [...companyOf(file).members.values()].filter(isInPlay).map(({ id }) => id);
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
  const { members, sessions: evenings } = companyOf(file);
  const evening = evenings.get(session.id);
  const guests = session.attendance.filter((id) => !members.has(id)).sort((a, b) => a - b);
  return characters.among(file, [...members.keys(), ...guests]).map(({ id, name, kind }) => {
    const member = members.get(id);
    const missed = member && evening && wasInPlay(member, evening);
    const presence = session.attendance.includes(id) ? 'present' : missed ? 'absent' : 'out';
    return { id, name, kind, presence, status: statusAfter(file, id, session.number) };
  });
}
