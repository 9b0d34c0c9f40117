import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { itemEvents } from '../equipment/events.ts';
import { possessions } from '../equipment/possessions.ts';
import { amend, ledger } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { overridesOf } from '../overrides/overrides.ts';
import { dropLinesAbout, setLinesDeleted } from '../sessions/log.ts';
import { allowanceOf } from './allowance.ts';
import { refund } from './charges.ts';
import { refuseIfHeld } from './in-fights.ts';
import { lapseIfMissionEnded } from './lapsing.ts';
import { rulingSessionId, callsOf, supportCalls, supportRequests } from './requests.ts';
import { recallRequisition } from './workflow.ts';

function strikeCall(file: CampaignFile, id: Id): void {
  supportCalls.update(file, id, { deleted: true });
  dropLinesAbout(file, id);
}

function backToPending(file: CampaignFile, id: Id): SupportRequest {
  dropLinesAbout(file, id);
  return supportRequests.update(file, id, { decision: 'pending', reason: '', ledgerId: null });
}

/** Gives a use back to its request, which expires if its mission has ended since. */
export function cancelCall(file: CampaignFile, id: Id): SupportRequest {
  const { requestId } = supportCalls.get(file, id);
  strikeCall(file, id);
  return lapseIfMissionEnded(file, requestId);
}

/** Takes back the GM's decision: items are recalled as of when they last moved, and the allowance is refunded. */
export function reopenRequest(file: CampaignFile, id: Id): SupportRequest {
  const request = supportRequests.get(file, id);
  refuseIfHeld(file, request);
  if (callsOf(file, id).length > 0)
    throw new Refusal(`${request.what} has been called already. Cancel its calls first.`);
  const [moved] = itemEvents.where(file, 'requestId = ? ORDER BY id DESC LIMIT 1', id);
  if (moved) recallRequisition(file, { id, sessionId: rulingSessionId(file, moved.sessionId) });
  refund(file, request, `Taken back: ${request.what}`);
  return backToPending(file, id);
}

function setDeleted(file: CampaignFile, id: Id, deleted: boolean): SupportRequest {
  for (const source of [{ id }, ...callsOf(file, id)]) setLinesDeleted(file, source.id, deleted);
  return supportRequests.update(file, id, { deleted });
}

/** It keeps its ruling and its calls, to come back with. Items that it recalls have to be granted again. */
export function deleteRequest(file: CampaignFile, id: Id): SupportRequest {
  const request = supportRequests.get(file, id);
  refuseIfHeld(file, request);
  if (possessions.where(file, 'requestId = ?', id).length > 0) reopenRequest(file, id);
  else refund(file, request, `Deleted: ${request.what}`);
  return setDeleted(file, id, true);
}

/** A request that is brought back is paid for again, or is pending if the allowance has been spent meanwhile. */
export function restoreRequest(file: CampaignFile, { id, what, missionId, ledgerId }: SupportRequest): void {
  setDeleted(file, id, false);
  const paid = ledger.find(file, ledgerId);
  const mission = missions.live(file, missionId);
  if (paid && mission && allowanceOf(file, mission).left < 1 && overridesOf(file, id).length === 0) {
    for (const call of callsOf(file, id)) strikeCall(file, call.id);
    backToPending(file, id);
  } else if (paid) amend(file, paid, { amount: -1, kind: 'correction', reason: `Brought back: ${what}` });
  lapseIfMissionEnded(file, id);
}
