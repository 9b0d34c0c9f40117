import type { Support } from '#shared/content/supports.ts';
import type { Id } from '#shared/fields.ts';
import { matches } from '#shared/matches.ts';
import type { RequestState, SupportRequest } from '#shared/support.ts';
import type { CampaignFile, SqlValue } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { usualMissionId } from '../missions/belonging.ts';
import { missions } from '../missions/missions.ts';
import { overridesOf } from '../overrides/overrides.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { isInPlay } from './allowance.ts';
import { callText, storesLeft, supportOf } from './calls.ts';
import {
  askerName,
  callsOf,
  missionIdOfRequest,
  requestsJoining,
  STATE,
  supportRequests,
  usesLeft,
  WAS_RECALLED,
} from './requests.ts';

export interface RequestLine
  extends SupportRequest, Pick<Support, 'useName' | 'variants' | 'delay' | 'lasts'> {
  state: RequestState;
  /** The state in the GM's word for it: a requisition is issued, and then recalled. */
  standing: string;
  who: string;
  /** Who is offered as its caller: whoever asked, while they are in play. */
  callerId: Id | null;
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

function wasRecalled(file: CampaignFile, requestId: Id): boolean {
  return supportRequests.where(file, `id = ? AND ${WAS_RECALLED}`, requestId).length > 0;
}

function requestLine(file: CampaignFile, request: SupportRequest, state: RequestState): RequestLine {
  const { id, itemId, sessionId } = request;
  const missionId = missionIdOfRequest(file, request);
  const asker = characters.live(file, request.characterId);
  const calls = callsOf(file, id);
  const support = supportOf(file, request);
  const { useName, variants, delay, lasts } = support;
  return {
    ...request,
    missionId,
    callerId: asker && isInPlay(file, asker) ? asker.id : null,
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
    sessionNumber: sessions.find(file, sessionId)?.number ?? null,
    missionName: missions.find(file, missionId)?.name ?? null,
    usesLeft: usesLeft(request, calls),
    stores: storesLeft(file, request, calls),
    calls: calls.map((call) => ({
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

interface Scope {
  missionId?: Id;
  sessionId?: Id;
}

type Condition = [string, ...SqlValue[]];

function onMission(file: CampaignFile, missionId: Id | null): Condition {
  const joining = requestsJoining(file, missionId).map(({ id }) => id);
  return ['(missionId = ? OR id IN (SELECT value FROM json_each(?)))', missionId, JSON.stringify(joining)];
}

/**
 * A session has the requests made or called in it, and until it has been played, whatever its mission still has
 * waiting or on call.
 */
function conditionFor(file: CampaignFile, { missionId, sessionId }: Scope): Condition {
  if (missionId !== undefined) return onMission(file, missionId);
  if (sessionId === undefined) return ['1'];
  const isOver = sessions.get(file, sessionId).state === 'played';
  const [ofMission, ...values] = onMission(file, isOver ? null : usualMissionId(file, sessionId));
  return [
    `sessionId = ? OR id IN (SELECT requestId FROM support_calls WHERE sessionId = ? AND NOT deleted)
     OR ${ofMission} AND (state = 'pending' OR state = 'granted' AND itemId IS NULL)`,
    sessionId,
    sessionId,
    ...values,
  ];
}

/** What waits for the GM, then what is on call, then the past; the newest of each first. */
export function requestLines(
  file: CampaignFile,
  { state, search = '', limit, ...scope }: Scope & { state?: RequestState; search?: string; limit?: number },
): RequestLine[] {
  const [condition, ...values] = conditionFor(file, scope);
  return file
    .all<{ id: Id; state: RequestState; words: string }>(
      `SELECT id, ${STATE} AS state, concat_ws(' ', what, note, reason,
         (SELECT name FROM characters WHERE id = characterId), (SELECT name FROM missions WHERE id = missionId)) AS words
       FROM support_requests WHERE NOT deleted AND (${condition})
       ORDER BY CASE state WHEN 'pending' THEN 0 WHEN 'granted' THEN 1 ELSE 2 END, id DESC`,
      ...values,
    )
    .filter((row) => (state === undefined || row.state === state) && matches(search, row.words))
    .slice(0, limit)
    .map((row) => requestLine(file, supportRequests.get(file, row.id), row.state));
}

export function requestCounts(file: CampaignFile): Partial<Record<RequestState, number>> {
  const counts = file.all<{ state: RequestState; count: number }>(
    `SELECT ${STATE} AS state, count(*) AS count FROM support_requests WHERE NOT deleted GROUP BY state`,
  );
  return Object.fromEntries(counts.map(({ state, count }) => [state, count]));
}
