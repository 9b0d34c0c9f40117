import { STATUS } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { missions } from '../missions/missions.ts';
import { passOn } from '../replacements/estate.ts';
import { followEstates } from '../replacements/following.ts';
import { type Replacement, replacements, successorOf } from '../replacements/replacements.ts';
import { rosterOf, statusAfter } from '../sessions/roster.ts';
import { sessions } from '../sessions/sessions.ts';

/** A mission that a successor was put on in someone's place has them both. */
function rejoinTeams(file: CampaignFile, { characterId, successorId }: Replacement): void {
  for (const { id, team, leftOut } of missions.where(file, `state <> 'ended'`)) {
    if (team.includes(successorId) && !team.includes(characterId) && !leftOut?.includes(characterId))
      missions.update(file, id, { team: [...team, characterId] });
  }
}

/** Follows up a change that may have put a character back in play. A successor stays in the party. */
export function revive(
  file: CampaignFile,
  session: Session,
  { characterId, track }: { characterId: Id; track: string },
  { reason, handBack }: { reason: string; handBack: boolean },
): string[] {
  if (track !== STATUS || statusAfter(file, characterId, session.number) !== 'active') return [];
  const character = characters.live(file, characterId);
  if (!character) return [];
  const since = sessions.where(file, `number >= ? AND state = 'played' ORDER BY number`, session.number);
  const missed = since.filter((each) =>
    rosterOf(file, each).some(({ id, presence }) => id === characterId && presence === 'absent'),
  );
  const notes =
    missed.length > 0 && character.kind === 'pc'
      ? [
          `${character.name} counts as absent from ${counted(missed.length, 'session')}, and gets what absentees got.`,
        ]
      : [];

  const successor = successorOf(file, characterId);
  if (!successor || statusOf(file, characterId) !== 'active') return notes;
  rejoinTeams(file, successor);
  const stays = `${successor.name}, who took ${character.name}’s place, stays in play`;
  if (!handBack) return [...notes, `${stays} and keeps what was passed on.`];
  // What was entered after a death that never happened was not part of the estate.
  followEstates(file);
  passOn(file, replacements.get(file, successor.id).passed, {
    from: characters.get(file, successor.successorId),
    to: character,
    override: reason,
  });
  replacements.update(file, successor.id, { handedBack: true });
  return [...notes, `${stays}, and hands back what is left of what was passed on.`];
}
