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
import { logEvent, openSession, sessionIdOr } from '../sessions/sessions.ts';

export const supportRequests = table('support_requests', 'support request', supportRequestSchema);
export const supportCalls = table('support_calls', 'call for support', supportCallSchema);

export function callsOf(file: CampaignFile, requestId: Id): SupportCall[] {
  return supportCalls.where(file, 'requestId = ? ORDER BY id', requestId);
}

/** Null when there is no limit. */
export function usesLeft(request: SupportRequest, calls: SupportCall[]): number | null {
  return request.uses === null ? null : Math.max(0, request.uses - calls.length);
}

/**
 * SQL for the state of a row of `support_requests`. A granted support is used once its calls reach its uses. A
 * requisition stays granted while anyone holds its items, and then has expired (if recalled) or been used.
 */
export const STATE = `CASE
  WHEN decision <> 'granted' THEN decision
  WHEN itemId IS NULL THEN iif(
    uses <= (SELECT count(*) FROM support_calls WHERE requestId = support_requests.id AND NOT deleted), 'used', 'granted')
  WHEN EXISTS (SELECT 1 FROM possessions WHERE requestId = support_requests.id AND NOT deleted) THEN 'granted'
  WHEN EXISTS (SELECT 1 FROM item_events WHERE requestId = support_requests.id AND kind = 'recalled') THEN 'expired'
  ELSE 'used' END`;

export function stateOf(file: CampaignFile, { id }: SupportRequest): RequestState {
  return requestState.parse(
    file.get<{ state: string }>(`SELECT ${STATE} AS state FROM support_requests WHERE id = ?`, id)?.state,
  );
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
  if (sessionIdOr(file, sessionId) === openSession(file)?.id) logEvent(file, text, sourceId);
}
