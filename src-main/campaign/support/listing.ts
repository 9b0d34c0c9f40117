import type { Support } from '#shared/content/supports.ts';
import type { Id } from '#shared/fields.ts';
import type { RequestState, SupportRequest } from '#shared/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { missions } from '../missions/missions.ts';
import { overridesOf } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { callText, storesLeft, supportOf } from './calls.ts';
import { askerName, callsOf, stateOf, supportRequests, usesLeft, wasRecalled } from './requests.ts';

export interface RequestLine
  extends SupportRequest, Pick<Support, 'useName' | 'variants' | 'delay' | 'lasts'> {
  state: RequestState;
  /** The state in the GM's word for it: a requisition is issued, and then recalled. */
  standing: string;
  who: string;
  sessionNumber: number | null;
  missionName: string | null;
  usesLeft: number | null;
  stores: ReturnType<typeof storesLeft>;
  calls: { id: Id; who: string; text: string }[];
  /** Why a commander might veto it. */
  objection: string | null;
  /** The GM's reasons for going against a rule. */
  overrides: string[];
}

export function requestLine(file: CampaignFile, request: SupportRequest): RequestLine {
  const { id, itemId, sessionId, missionId } = request;
  const state = stateOf(file, request);
  const support = supportOf(file, request);
  const { useName, variants, delay, lasts } = support;
  return {
    ...request,
    useName,
    variants,
    delay,
    lasts,
    state,
    standing:
      state === 'granted' && itemId
        ? 'issued'
        : state === 'expired' && wasRecalled(file, id)
          ? 'recalled'
          : state,
    who: askerName(file, request.characterId),
    sessionNumber: sessionId === null ? null : (sessions.find(file, sessionId)?.number ?? null),
    missionName: missionId === null ? null : (missions.find(file, missionId)?.name ?? null),
    usesLeft: usesLeft(file, request),
    stores: storesLeft(file, request),
    calls: callsOf(file, id).map((call) => ({
      id: call.id,
      who: askerName(file, call.characterId),
      text: callText(support, call),
    })),
    objection:
      itemId === null
        ? null
        : (rulesOf(file).support?.kit?.objection(entryOf(file, 'items', itemId)) ?? null),
    overrides: overridesOf(file, id).map(({ reason }) => reason),
  };
}

/**
 * Requests, newest first. A session has those made or called in it, and until it has been played, whatever its
 * mission still has waiting or on call.
 */
export function requestLines(
  file: CampaignFile,
  { missionId, sessionId }: { missionId?: Id; sessionId?: Id },
): RequestLine[] {
  const lines = (condition: string, ...values: (Id | null)[]): RequestLine[] =>
    supportRequests
      .where(file, `${condition} ORDER BY id DESC`, ...values)
      .map((request) => requestLine(file, request));
  if (missionId !== undefined) return lines('missionId = ?', missionId);
  if (sessionId === undefined) return lines('1');
  const session = sessions.get(file, sessionId);
  return lines(
    `sessionId = ? OR id IN (SELECT requestId FROM support_calls WHERE sessionId = ? AND NOT deleted)
     OR missionId = ? AND (decision = 'pending' OR decision = 'granted' AND itemId IS NULL
       AND (uses IS NULL OR uses > (SELECT count(*) FROM support_calls WHERE requestId = support_requests.id AND NOT deleted)))`,
    sessionId,
    sessionId,
    session.state === 'played' ? null : session.missionId,
  );
}
