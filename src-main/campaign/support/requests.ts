import type { Id } from '#shared/fields.ts';
import {
  requestState,
  supportCallSchema,
  supportRequestSchema,
  type RequestState,
  type SupportCall,
  type SupportRequest,
} from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { missionIdOf, UNATTACHED } from '../missions/belonging.ts';
import { logEvent, openSession, sessionIdOr, sessions } from '../sessions/sessions.ts';

export const supportRequests = table('support_requests', 'support request', supportRequestSchema);
export const supportCalls = table('support_calls', 'call for support', supportCallSchema);

export function callsOf(file: CampaignFile, requestId: Id): SupportCall[] {
  return supportCalls.where(file, 'requestId = ? ORDER BY id', requestId);
}

/** Null when there is no limit. */
export function usesLeft(request: SupportRequest, calls: SupportCall[]): number | null {
  return request.uses === null ? null : Math.max(0, request.uses - calls.length);
}

/** SQL for a requisition whose items have been recalled since they were last issued. */
export const WAS_RECALLED = `(SELECT kind FROM item_events
  WHERE requestId = support_requests.id AND kind IN ('issued', 'recalled') AND NOT deleted ORDER BY id DESC LIMIT 1) IS 'recalled'`;

/**
 * SQL for the state of a row of `support_requests`. A granted support is used once its calls reach its uses. A
 * requisition stays granted while anyone holds its items, and then has expired (if recalled) or been used.
 */
export const STATE = `CASE
  WHEN decision <> 'granted' THEN decision
  WHEN itemId IS NULL THEN iif(
    uses <= (SELECT count(*) FROM support_calls WHERE requestId = support_requests.id AND NOT deleted), 'used', 'granted')
  WHEN EXISTS (SELECT 1 FROM possessions WHERE requestId = support_requests.id AND NOT deleted) THEN 'granted'
  WHEN ${WAS_RECALLED} THEN 'expired'
  ELSE 'used' END`;

export function stateOf(file: CampaignFile, { id }: SupportRequest): RequestState {
  return requestState.parse(
    file.get<{ state: string }>(`SELECT ${STATE} AS state FROM support_requests WHERE id = ?`, id)?.state,
  );
}

/** SQL for a request that is waiting, or is on call and has never been called. */
const STILL_TO_COME = `(decision = 'pending' OR decision = 'granted' AND itemId IS NULL
  AND NOT EXISTS (SELECT 1 FROM support_calls WHERE requestId = support_requests.id AND NOT deleted))`;

export function missionIdOfRequest(file: CampaignFile, request: SupportRequest): Id | null {
  return missionIdOf(
    file,
    request,
    () => supportRequests.where(file, `id = ? AND ${STILL_TO_COME}`, request.id).length > 0,
  );
}

/** The requests that go with a mission only because they have none of their own. */
export function requestsJoining(file: CampaignFile, missionId: Id | null): SupportRequest[] {
  if (missionId === null) return [];
  return supportRequests
    .where(file, `${UNATTACHED} AND ${STILL_TO_COME} ORDER BY id`)
    .filter((request) => missionIdOfRequest(file, request) === missionId);
}

/** Null for the party, which takes over the request of someone who has been deleted. */
export function askerIdOf(file: CampaignFile, { characterId }: SupportRequest): Id | null {
  return characters.live(file, characterId)?.id ?? null;
}

/** Nothing counts in a planned session, so what is decided while preparing one counts in the current session. */
export function rulingSessionId(file: CampaignFile, sessionId: Id | null | undefined): Id | null {
  const isPlanned = sessions.find(file, sessionId ?? null)?.state === 'planned';
  return sessionIdOr(file, isPlanned ? undefined : sessionId);
}

/** A request outlives the character who made it, even one who was deleted. */
export function askerName(file: CampaignFile, characterId: Id | null): string {
  return (
    file.get<{ name: string }>('SELECT name FROM characters WHERE id = ?', characterId)?.name ?? 'The party'
  );
}

/** Writes in the open session's log, unless this is being entered for another session. */
export function logSupport(
  file: CampaignFile,
  text: string,
  sourceId: Id,
  sessionId: Id | null | undefined,
): void {
  if (rulingSessionId(file, sessionId) === openSession(file)?.id) logEvent(file, text, sourceId);
}
