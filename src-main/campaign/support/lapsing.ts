import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { endingOf } from '../missions/endings.ts';
import { missions } from '../missions/missions.ts';
import { refuseIfHeld } from './in-fights.ts';
import { move } from './moving.ts';
import { callsOf, missionIdOfRequest, supportRequests } from './requests.ts';
import { endsWithMission, expireRequest, MISSION_ENDED } from './workflow.ts';

export function lapseIfMissionEnded(file: CampaignFile, id: Id): SupportRequest {
  const request = supportRequests.get(file, id);
  const lapses = missions.live(file, request.missionId)?.state === 'ended' && endsWithMission(file, request);
  return lapses ? expireRequest(file, { id, reason: MISSION_ENDED }) : request;
}

/** Whether it had been paid for or called, and was still on call when its mission ended. */
export function hasLapsed(file: CampaignFile, { id, decision, reason, ledgerId }: SupportRequest): boolean {
  return (
    decision === 'expired' && reason === MISSION_ENDED && (ledgerId !== null || callsOf(file, id).length > 0)
  );
}

/** Runs `work` on a request as it stood before its mission ended. What is left of it then expires as it would have. */
export function beforeLapsing<Value>(
  file: CampaignFile,
  request: SupportRequest,
  work: (request: SupportRequest) => Value,
): Value {
  const { id } = request;
  const value = work(
    hasLapsed(file, request)
      ? supportRequests.update(file, id, { decision: 'granted', reason: '' })
      : request,
  );
  lapseIfMissionEnded(file, id);
  return value;
}

/**
 * A played session that is given another mission takes along the requests that were made and called only in it,
 * unless their mission ended there. Returns a sentence on each, and on any rule that it breaks.
 */
export function moveWithSession(file: CampaignFile, session: Session, before: Session): string[] {
  const [from, to] = [before, session].map(({ missionId }) => missions.live(file, missionId));
  const fromId = from?.id ?? null;
  if (session.state !== 'played' || fromId === (to?.id ?? null)) return [];
  if (endingOf(file, fromId)?.sessionId === session.id) return [];
  const notices = supportRequests
    .where(file, 'sessionId = ? ORDER BY id', session.id)
    .filter((request) => missionIdOfRequest(file, request) === fromId)
    .filter(({ id }) => !from || callsOf(file, id).every(({ sessionId }) => sessionId === session.id))
    .flatMap((request) => {
      refuseIfHeld(file, request);
      const problems = beforeLapsing(file, request, (standing) => move(file, standing, to?.id ?? null));
      const moved = `The request for ${request.what} moves to ${to?.name ?? 'no mission'}.`;
      return [moved, ...(to ? problems.filter((problem) => problem !== null) : [])];
    });
  return [...new Set(notices)];
}
