import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { SUPPORT, type RequestState, type SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { issueItem, recallItem } from '../equipment/moves.ts';
import { itemLabel, possessions } from '../equipment/possessions.ts';
import { amend, balanceOf, ledger, post } from '../ledger/ledger.ts';
import { currentMission, missions } from '../missions/missions.ts';
import { enforce } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { openSession, sessionIdOr, sessions } from '../sessions/sessions.ts';
import { settleAllowance } from './allowance.ts';
import { refuseIfHeld } from './in-fights.ts';
import { kitProblem } from './mission-kit.ts';
import { askerName, callsOf, logSupport, stateOf, supportRequests } from './requests.ts';

interface Asking {
  characterId?: Id | null;
  supportId?: string;
  itemId?: string;
  quantity?: number;
  what?: string;
  note?: string;
  sessionId?: Id | null;
  /** Left out, it is the mission of the named or open session, or else the one under way. */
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

function missionIdFor(file: CampaignFile, { missionId, sessionId }: Asking): Id | null {
  if (missionId !== undefined) return missionId && missions.get(file, missionId).id;
  const session = sessionId ? sessions.get(file, sessionId) : openSession(file);
  return session?.missionId ?? currentMission(file)?.id ?? null;
}

export function requestSupport(file: CampaignFile, asking: Asking): SupportRequest {
  return supportRequests.insert(file, {
    characterId: asking.characterId ? characters.get(file, asking.characterId).id : null,
    what: nameOfWanted(file, asking),
    supportId: asking.supportId ?? null,
    itemId: asking.itemId ?? null,
    quantity: asking.itemId ? (asking.quantity ?? 1) : 1,
    note: asking.note ?? '',
    sessionId: sessionIdOr(file, asking.sessionId),
    missionId: missionIdFor(file, asking),
    decision: 'pending',
    reason: '',
    uses: 1,
    ledgerId: null,
  });
}

/** Takes one from the mission's allowance, in a game that has them. */
function charge(
  file: CampaignFile,
  request: SupportRequest,
  sessionId?: Id | null,
): { ledgerId?: Id; problem?: string } {
  if (!rulesOf(file).support?.allowance) return {};
  if (request.missionId === null) {
    return {
      problem:
        'Supports come out of a mission’s allowance, and this request belongs to no mission. Plan one under Missions.',
    };
  }
  const mission = missions.get(file, request.missionId);
  settleAllowance(file, mission.id, sessionId);
  const { id } = post(file, {
    holderId: mission.id,
    currency: SUPPORT,
    amount: -1,
    kind: 'spend',
    reason: request.what,
    sessionId,
  });
  const overdrawn = balanceOf(file, mission.id, SUPPORT) < 0;
  return {
    ledgerId: id,
    problem: overdrawn ? `${mission.name} has no support left in its allowance.` : undefined,
  };
}

/** Granting a requisition issues the item; granting a support draws on the allowance. */
export function grantRequest(
  file: CampaignFile,
  { id, sessionId, override }: Ruling & { override?: string },
): SupportRequest {
  const request = requestIn(file, id, 'pending', 'refused');
  const { itemId, supportId, quantity, missionId } = request;
  if (itemId !== null) {
    const wanted = { holderId: request.characterId ?? PARTY, itemId, quantity, missionId };
    enforce(file, id, [kitProblem(file, wanted)], override);
    issueItem(file, { ...wanted, requestId: id, sessionId, override });
  } else if (supportId !== null) {
    const { uses, restriction } = entryOf(file, 'supports', supportId);
    const { ledgerId, problem } = charge(file, request, sessionId);
    enforce(file, id, [restriction, problem], override);
    supportRequests.update(file, id, { uses, ledgerId });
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
  const { characterId, what } = requestIn(file, id, 'pending');
  logSupport(file, `${askerName(file, characterId)} asked for ${what}: refused. ${reason}`, id, sessionId);
  return supportRequests.update(file, id, { decision: 'refused', reason });
}

function recallRequisition(file: CampaignFile, { id, sessionId }: Ruling): void {
  for (const stack of possessions.where(file, 'requestId = ?', id))
    recallItem(file, { id: stack.id, sessionId });
}

/** Ends a request. A requisition's items are recalled from whoever has them; an allowance gets nothing back. */
export function expireRequest(file: CampaignFile, ruling: Ruling & { reason?: string }): SupportRequest {
  refuseIfHeld(file, requestIn(file, ruling.id, 'pending', 'granted'));
  recallRequisition(file, ruling);
  return supportRequests.update(file, ruling.id, { decision: 'expired', reason: ruling.reason ?? '' });
}

/** Ends whatever a mission still had waiting or on call. Issued items stay until `recallMissionKit`. */
export function expireMissionSupport(
  file: CampaignFile,
  missionId: Id,
  sessionId?: Id | null,
): SupportRequest[] {
  settleAllowance(file, missionId, sessionId);
  return supportRequests
    .where(file, 'missionId = ? ORDER BY id', missionId)
    .filter(
      (request) =>
        request.decision === 'pending' || (request.itemId === null && stateOf(file, request) === 'granted'),
    )
    .map(({ id }) => expireRequest(file, { id, sessionId, reason: 'The mission ended.' }));
}

/** Takes back the GM's decision: items are recalled, and the allowance has its support again. */
export function reopenRequest(file: CampaignFile, ruling: Ruling): SupportRequest {
  const request = supportRequests.get(file, ruling.id);
  const { id, what, ledgerId } = request;
  refuseIfHeld(file, request);
  if (callsOf(file, id).length > 0)
    throw new Refusal(`${what} has been called already. Cancel its calls first.`);
  recallRequisition(file, ruling);
  if (ledgerId !== null)
    amend(file, ledger.get(file, ledgerId), { amount: 0, kind: 'refund', reason: `Taken back: ${what}` });
  return supportRequests.update(file, id, { decision: 'pending', reason: '', ledgerId: null });
}
