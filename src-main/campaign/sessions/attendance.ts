import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { participants } from './roster.ts';
import { sessions } from './sessions.ts';

/** Marks one character present or absent. */
export function setPresence(
  file: CampaignFile,
  session: Session,
  { characterId, present }: { characterId: Id; present: boolean },
): void {
  if (session.attendance.includes(characterId) === present) return;
  const others = (ids: Id[]): Id[] => ids.filter((id) => id !== characterId);
  const [attendance, leftOut] = [others(session.attendance), others(session.leftOut)];
  if (present) attendance.push(...participants(file, [characterId]));
  else leftOut.push(characterId);
  sessions.update(file, session.id, { attendance, leftOut });
}
