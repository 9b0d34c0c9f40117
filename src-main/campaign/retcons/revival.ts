import { STATUS } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { settleShares } from '../awards/awards.ts';
import { characters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { passOn } from '../replacements/estate.ts';
import { replacements, successorOf } from '../replacements/replacements.ts';
import { statusAfter } from '../sessions/roster.ts';
import { sessions } from '../sessions/sessions.ts';

/**
 * Follows up a change that may have put a character back in play. They are owed that session's awards, and an
 * absentee's share of later ones under the rule in force for each. A successor stays in the party.
 */
export function revive(
  file: CampaignFile,
  session: Session,
  { characterId, track }: { characterId: Id; track: string },
  { reason, handBack }: { reason: string; handBack: boolean },
): string[] {
  if (track !== STATUS || statusAfter(file, characterId, session.number) !== 'active') return [];
  const character = characters.get(file, characterId);
  const since = sessions.where(file, `number >= ? AND state <> 'planned' ORDER BY number`, session.number);
  for (const { id } of since) {
    settleShares(file, id, {
      reason,
      only: (share) => share.characterId === characterId && share.due > share.paid,
    });
  }
  const missed = since.filter(
    ({ number, attendance }) =>
      !attendance.includes(characterId) && statusAfter(file, characterId, number) === 'active',
  );
  const notes =
    missed.length > 0 && character.kind === 'pc'
      ? [
          `${character.name} counts as absent from ${counted(missed.length, 'session')}, and gets what absentees got.`,
        ]
      : [];

  const successor = successorOf(file, characterId);
  if (!successor || statusOf(file, characterId) !== 'active') return notes;
  const stays = `${successor.name}, who took ${character.name}’s place, stays in play`;
  if (!handBack) return [...notes, `${stays} and keeps what was passed on.`];
  passOn(file, successor.passed, {
    from: characters.get(file, successor.successorId),
    to: character,
    override: reason,
  });
  replacements.update(file, successor.id, { handedBack: true });
  return [...notes, `${stays}, and hands back what is left of what was passed on.`];
}
