import type { Id } from '#shared/fields.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { possessions } from '../equipment/possessions.ts';
import { ledger } from '../ledger/ledger.ts';
import { chosenBelonging } from '../missions/belonging.ts';
import { enforce } from '../overrides/overrides.ts';
import { charge, refund } from './charges.ts';
import { refuseIfHeld } from './in-fights.ts';
import { kitProblem } from './mission-kit.ts';
import { rulingSessionId, callsOf, missionIdOfRequest, supportRequests } from './requests.ts';

/** A request takes its charge and its issued items with it. Returns the sentences to `enforce`. */
export function move(file: CampaignFile, request: SupportRequest, missionId: Id | null): (string | null)[] {
  const { id, what, supportId, decision, ledgerId } = request;
  refund(file, request, `Moved to another mission: ${what}`);
  const moved = supportRequests.update(file, id, { ...chosenBelonging(file, missionId), ledgerId: null });
  const wasGranted = decision === 'granted' || ledgerId !== null || callsOf(file, id).length > 0;
  const { sessionId } = ledger.find(file, ledgerId) ?? request;
  return [
    supportId !== null && wasGranted ? charge(file, moved, rulingSessionId(file, sessionId)) : null,
    ...possessions.where(file, 'requestId = ? ORDER BY id', id).map((stack) => {
      const problem = kitProblem(file, { ...stack, missionId });
      possessions.update(file, stack.id, { missionId });
      return problem;
    }),
  ];
}

/** Puts a request on the mission that the GM chose, or outside any. */
export function moveRequest(file: CampaignFile, id: Id, missionId: Id | null, override?: string): void {
  const request = supportRequests.get(file, id);
  if (missionId === request.missionId && (missionId !== null || request.outsideMissions)) return;
  refuseIfHeld(file, request);
  enforce(file, id, move(file, request, missionId), override);
}

/** Makes the mission that a request has joined its own. That mission's allowance counts it already. */
export function attached(file: CampaignFile, request: SupportRequest): SupportRequest {
  const missionId = missionIdOfRequest(file, request);
  if (missionId === null || missionId === request.missionId) return request;
  move(file, request, missionId);
  return supportRequests.get(file, request.id);
}
