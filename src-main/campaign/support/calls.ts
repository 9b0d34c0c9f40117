import { supportSchema, type Support } from '#shared/content/supports.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SupportCall, SupportRequest } from '#shared/support.ts';
import { dotted } from '#shared/wording.ts';
import { turnsOf } from '#main/rules/support.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { fightOf, refuseIfHeld } from './in-fights.ts';
import { attached } from './moving.ts';
import {
  askerIdOf,
  askerName,
  callsOf,
  logSupport,
  rulingSessionId,
  supportCalls,
  supportRequests,
} from './requests.ts';
import { requestIn } from './workflow.ts';

/** A request in the GM's own words is a support with nothing special about it. */
export function supportOf(file: CampaignFile, { supportId, what }: SupportRequest): Support {
  return supportId === null
    ? supportSchema.parse({ id: 'other', name: what })
    : entryOf(file, 'supports', supportId);
}

export function storesLeft(
  file: CampaignFile,
  request: SupportRequest,
  calls: SupportCall[] = callsOf(file, request.id),
): (Support['stores'][number] & { left: number })[] {
  return supportOf(file, request).stores.map((store) => ({
    ...store,
    left: calls.reduce((left, { spent }) => left - (spent[store.id] ?? 0), store.count),
  }));
}

function turnsText({ called, arrives, ends }: NonNullable<SupportCall['turns']>): string {
  return dotted([
    `round ${called}`,
    arrives > called && `arrives in round ${arrives}`,
    ends > arrives && `lasts through round ${ends}`,
  ]);
}

/** "ABIF · the ford · turn 3 · arrives on turn 4". */
export function callText(support: Support, { variant, target, turns, spent }: SupportCall): string {
  return dotted([
    support.variants.find(({ id }) => id === variant)?.name,
    target,
    turns && turnsText(turns),
    ...support.stores.map(({ id, name }) => (spent[id] ? `${spent[id]} × ${name}` : null)),
  ]);
}

interface Calling {
  /** The request. */
  id: Id;
  /** Who calls it, when not whoever asked for it. */
  characterId?: Id | null;
  turn?: number;
  variant?: string;
  target?: string;
  spent?: Record<string, number>;
  sessionId?: Id | null;
  /** Left out, it is the fight that the caller is in. */
  fightId?: Id;
}

/** Spends one use of a granted request, outside any fight. */
export function useSupport(file: CampaignFile, calling: Calling): SupportCall {
  refuseIfHeld(file, requestIn(file, calling.id, 'granted'));
  return recordCall(file, calling);
}

export function recordCall(file: CampaignFile, calling: Calling): SupportCall {
  const request = attached(file, requestIn(file, calling.id, 'granted'));
  if (request.itemId !== null)
    throw new Refusal(`${request.what} is an item. Use it up from its holder’s equipment.`);
  const support = supportOf(file, request);
  const { characterId = askerIdOf(file, request), variant = null, target = '', spent = {}, turn } = calling;
  if (variant !== null && !support.variants.some(({ id }) => id === variant)) {
    throw new Refusal(`${support.name} cannot be called as "${variant}".`);
  }
  const stores = storesLeft(file, request);
  for (const [storeId, count] of Object.entries(spent)) {
    const store = stores.find(({ id }) => id === storeId);
    if (!store) throw new Refusal(`${support.name} carries no "${storeId}".`);
    if (count > store.left)
      throw new Refusal(`That is ${count} × ${store.name}, and ${support.name} has ${store.left} left.`);
  }
  const call = supportCalls.insert(file, {
    requestId: request.id,
    characterId: characterId && characters.get(file, characterId).id,
    sessionId: rulingSessionId(file, calling.sessionId),
    fightId: calling.fightId ?? fightOf(file, characterId)?.id ?? null,
    turns: turn === undefined ? null : turnsOf(support, turn),
    variant,
    target,
    spent,
  });
  const text = dotted([
    `${askerName(file, call.characterId)} called ${request.what}`,
    callText(support, call),
  ]);
  logSupport(file, text, call.id, calling.sessionId);
  return call;
}

/**
 * The sentence to `enforce` when this caller has already called in that round of the same fight. Where Muster is
 * running none, a mission's calls in one session are taken to be of one fight.
 */
export function secondCallProblem(
  file: CampaignFile,
  { id, requestId, characterId, sessionId, fightId, turns }: SupportCall,
): string | null {
  if (!rulesOf(file).support?.oneCallATurn || characterId === null || turns === null) return null;
  const earlier = supportCalls.where(
    file,
    `id <> ? AND characterId = ? AND fightId IS ? AND (fightId IS NOT NULL OR sessionId IS ?)
     AND requestId IN (SELECT id FROM support_requests WHERE missionId IS ? AND NOT deleted)`,
    id,
    characterId,
    fightId,
    sessionId,
    supportRequests.get(file, requestId).missionId,
  );
  const rounds = [
    ...earlier.map((call) => call.turns?.called),
    ...(fightOf(file, characterId)?.rounds ?? []),
  ];
  if (!rounds.includes(turns.called)) return null;
  return `${askerName(file, characterId)} has already called for support in round ${turns.called}.`;
}
