import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import {
  supportCallSchema,
  supportRequestSchema,
  type RequestState,
  type SupportCall,
  type SupportRequest,
} from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { itemEvents } from '../equipment/events.ts';
import { possessions } from '../equipment/possessions.ts';
import { logEvent, openSession, sessionIdOr } from '../sessions/sessions.ts';

export const supportRequests = table('support_requests', 'support request', supportRequestSchema);
export const supportCalls = table('support_calls', 'call for support', supportCallSchema);

export function callsOf(file: CampaignFile, requestId: Id): SupportCall[] {
  return supportCalls.where(file, 'requestId = ? ORDER BY id', requestId);
}

/** Null when there is no limit. */
export function usesLeft(file: CampaignFile, request: SupportRequest): number | null {
  return request.uses === null ? null : Math.max(0, request.uses - callsOf(file, request.id).length);
}

export function wasRecalled(file: CampaignFile, requestId: Id): boolean {
  return itemEvents.where(file, `requestId = ? AND kind = 'recalled' LIMIT 1`, requestId).length > 0;
}

/** A requisition stays granted while anyone holds its items. Then it has expired (recalled), or been used. */
export function stateOf(file: CampaignFile, request: SupportRequest): RequestState {
  if (request.decision !== 'granted') return request.decision;
  if (request.itemId === null) return usesLeft(file, request) === 0 ? 'used' : 'granted';
  if (possessions.where(file, 'requestId = ? LIMIT 1', request.id).length > 0) return 'granted';
  return wasRecalled(file, request.id) ? 'expired' : 'used';
}

/** A request outlives the character who made it, even one who was deleted. */
export function askerName(file: CampaignFile, characterId: Id | null): string {
  return characters.find(file, characterId ?? PARTY)?.name ?? 'The party';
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
