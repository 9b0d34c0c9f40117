import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { RequestState, SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { issueItem, recallItem } from '../equipment/moves.ts';
import { itemLabel, possessions } from '../equipment/possessions.ts';
import { newBelonging } from '../missions/belonging.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf } from '../ruleset.ts';
import { dropLinesAbout } from '../sessions/log.ts';
import { plannedOrCurrent } from '../sessions/sessions.ts';
import { settleAllowance } from './allowance.ts';
import { charge } from './charges.ts';
import { refuseIfHeld } from './in-fights.ts';
import { kitProblem } from './mission-kit.ts';
import { attached } from './moving.ts';
import {
  askerIdOf,
  askerName,
  logSupport,
  missionIdOfRequest,
  requestsJoining,
  rulingSessionId,
  stateOf,
  supportRequests,
} from './requests.ts';

export const MISSION_ENDED = 'The mission ended.';

interface Asking {
  characterId?: Id | null;
  supportId?: string;
  itemId?: string;
  quantity?: number;
  what?: string;
  note?: string;
  sessionId?: Id | null;
  /** Left out, it is the usual one. */
  missionId?: Id | null;
}

interface Ruling {
  id: Id;
  sessionId?: Id | null;
}

/** The request, or a refusal unless it is in one of these states. */
export function requestIn(file: CampaignFile, id: Id, ...states: RequestState[]): SupportRequest {
  const request = supportRequests.get(file, id);
  const state = stateOf(file, request);
  if (!states.includes(state)) {
    throw new Refusal(
      `The request for ${request.what} is ${state}, and must be ${states.join(' or ')} for that.`,
    );
  }
  return request;
}

function nameOfWanted(file: CampaignFile, { supportId, itemId, quantity = 1, what }: Asking): string {
  const names = [
    supportId && entryOf(file, 'supports', supportId).name,
    itemId && itemLabel(file, { itemId, quantity }),
    what,
  ];
  const [only, another] = names.filter((name) => name !== undefined);
  if (!only || another)
    throw new Refusal('Ask for one thing: a support, an item, or something in your own words.');
  return only;
}

export function requestSupport(file: CampaignFile, asking: Asking): SupportRequest {
  return supportRequests.insert(file, {
    characterId: asking.characterId ? characters.get(file, asking.characterId).id : null,
    what: nameOfWanted(file, asking),
    supportId: asking.supportId ?? null,
    itemId: asking.itemId ?? null,
    quantity: asking.itemId ? (asking.quantity ?? 1) : 1,
    note: asking.note ?? '',
    sessionId: plannedOrCurrent(file, asking.sessionId),
    ...newBelonging(file, asking),
    decision: 'pending',
    reason: '',
    uses: 1,
    ledgerId: null,
  });
}

/** Granting a requisition issues the item; granting a support draws on the allowance. */
export function grantRequest(
  file: CampaignFile,
  { id, override, ...ruling }: Ruling & { override?: string },
): SupportRequest {
  const sessionId = rulingSessionId(file, ruling.sessionId);
  requestIn(file, id, 'pending', 'refused');
  dropLinesAbout(file, id);
  const missionId = missionIdOfRequest(file, supportRequests.update(file, id, { decision: 'pending' }));
  const request = supportRequests.update(file, id, { missionId });
  const { itemId, supportId, quantity } = request;
  if (itemId !== null) {
    const wanted = { holderId: askerIdOf(file, request) ?? PARTY, itemId, quantity, missionId };
    enforce(file, id, [kitProblem(file, wanted)], override);
    issueItem(file, { ...wanted, requestId: id, sessionId, override });
  } else if (supportId !== null) {
    const { uses, restriction } = entryOf(file, 'supports', supportId);
    enforce(file, id, [restriction, charge(file, request, sessionId)], override);
    supportRequests.update(file, id, { uses });
  }
  logSupport(
    file,
    `${askerName(file, request.characterId)} asked for ${request.what}: granted.`,
    id,
    sessionId,
  );
  return supportRequests.update(file, id, { decision: 'granted', reason: '' });
}

export function refuseRequest(
  file: CampaignFile,
  { id, reason, sessionId }: Ruling & { reason: string },
): SupportRequest {
  const { characterId, what } = attached(file, requestIn(file, id, 'pending'));
  logSupport(file, `${askerName(file, characterId)} asked for ${what}: refused. ${reason}`, id, sessionId);
  return supportRequests.update(file, id, { decision: 'refused', reason });
}

export function recallRequisition(file: CampaignFile, { id, sessionId }: Ruling): void {
  for (const stack of possessions.where(file, 'requestId = ?', id))
    recallItem(file, { id: stack.id, sessionId: rulingSessionId(file, sessionId) });
}

/** Ends a request. A requisition's items are recalled from whoever has them; an allowance gets nothing back. */
export function expireRequest(file: CampaignFile, ruling: Ruling & { reason?: string }): SupportRequest {
  refuseIfHeld(file, attached(file, requestIn(file, ruling.id, 'pending', 'granted')));
  recallRequisition(file, ruling);
  return supportRequests.update(file, ruling.id, { decision: 'expired', reason: ruling.reason ?? '' });
}

/** Whether it is waiting or on call. */
export function endsWithMission(file: CampaignFile, request: SupportRequest): boolean {
  return request.decision === 'pending' || (request.itemId === null && stateOf(file, request) === 'granted');
}

/** Ends whatever a mission still had waiting or on call. Issued items stay until `recallMissionKit`. */
export function expireMissionSupport(
  file: CampaignFile,
  missionId: Id,
  sessionId?: Id | null,
): SupportRequest[] {
  for (const request of requestsJoining(file, missionId)) attached(file, request);
  settleAllowance(file, missionId, sessionId);
  return supportRequests
    .where(file, 'missionId = ? ORDER BY id', missionId)
    .filter((request) => endsWithMission(file, request))
    .map(({ id }) => expireRequest(file, { id, sessionId, reason: MISSION_ENDED }));
}
