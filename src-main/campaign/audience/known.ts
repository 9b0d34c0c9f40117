import type { Character } from '#shared/characters.ts';
import type { Mission } from '#shared/missions.ts';
import type { Note } from '#shared/notebook.ts';
import type { Audience } from '#shared/records.ts';
import type { Session } from '#shared/sessions.ts';

/** Whether players may know that a record exists, for the kinds where `shared` is not the whole answer. */
export const known = {
  character: (character: Character): boolean => character.kind === 'pc' || character.shared,
  /** A handout for some players is not known to the party. */
  note: (note: Note, audience: Audience): boolean =>
    note.shared && (note.audience === 'everyone' || note.recipients.some((id) => id === audience)),
  /** Even the title of a session that is only planned can give it away. */
  session: (session: Session): boolean => session.state !== 'planned',
  mission: (mission: Mission): boolean => mission.state !== 'planned',
};

export function isShared(record: { shared: boolean }): boolean {
  return record.shared;
}
