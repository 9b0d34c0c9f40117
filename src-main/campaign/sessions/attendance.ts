import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awards, settleShares } from '../awards/awards.ts';
import { participants } from './roster.ts';
import { sessions } from './sessions.ts';

/** Marks one character present or absent. Their share of what was already awarded follows. */
export function setPresence(
  file: CampaignFile,
  session: Session,
  { characterId, present }: { characterId: Id; present: boolean },
  reason: string,
): void {
  const others = session.attendance.filter((id) => id !== characterId);
  const attendance = present ? [...others, ...participants(file, [characterId])] : others;
  sessions.update(file, session.id, { attendance });
  const affected = awards.where(file, 'sessionId = ? OR missionId = ?', session.id, session.missionId);
  for (const sessionId of new Set(affected.map((award) => award.sessionId))) {
    settleShares(file, sessionId, { reason, only: (share) => share.characterId === characterId });
  }
}
