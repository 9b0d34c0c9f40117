import { only } from '../choices.ts';
import { byId, live, PARTY, post } from '../model/books.ts';
import { currentId } from '../model/calendar.ts';
import { allHeld, bequests, gain, heldBy, recall } from '../model/gear.ts';
import {
  allowanceLeft,
  attach,
  lapse,
  missionOf,
  moveRequest,
  stateOf,
  usualMission,
} from '../model/support.ts';
import { deed, finished, occasion, unended } from './picking.ts';

/** One entered late belongs to its session's mission or none, and any other to the usual one, unless the GM chooses. */
function belonging(books, sessionId, missionId) {
  const isLate = sessionId !== currentId(books);
  if (missionId === undefined && !isLate) return { missionId: usualMission(books, sessionId)?.id ?? null };
  const chosen =
    missionId === undefined
      ? (byId(live(books.missions), byId(books.sessions, sessionId).missionId)?.id ?? null)
      : missionId;
  return { missionId: chosen, outside: chosen === null };
}

export function addRequest({ books, game }, sessionId, request) {
  const { uses } = byId(game.supports, request.supportId) ?? { uses: 1 };
  books.requests.push({ ...request, sessionId, decision: 'pending', uses, calls: [] });
  return books.requests.at(-1);
}

const holderFor = (books, { characterId }) => byId(live(books.characters), characterId)?.id ?? PARTY;

/** A requisition issues its item. A support takes one from the allowance. */
export function grant({ books }, sessionId, request) {
  const { id: requestId, itemId, quantity } = request;
  request.decision = 'pending';
  const missionId = missionOf(books, request)?.id ?? null;
  Object.assign(request, { missionId, decision: 'granted', charged: Boolean(request.supportId) });
  if (itemId)
    gain(books, sessionId, {
      holderId: holderFor(books, request),
      itemId,
      quantity,
      loan: { missionId, requestId },
    });
}

function overdraws({ books, game }, request) {
  const mission = missionOf(books, { ...request, decision: 'pending' });
  return Boolean(game.hasAllowance && request.supportId && (!mission || allowanceLeft(books, mission) < 1));
}

/** A button on a request speaks for whoever asked, and for the allowance of its mission. */
const namedBy = (books, request) => [
  holderFor(books, request),
  missionOf(books, { ...request, decision: 'pending' })?.id,
];

export function request(gm, name, wanted, granted, [said, sessionId]) {
  const { books } = gm;
  const asking = {
    name,
    ...wanted,
    ...belonging(books, said.sessionId ?? currentId(books), wanted.missionId),
    sessionId,
  };
  if (!said.sessionId && wanted.missionId === undefined) asking.missionId = usualMission(books)?.id ?? null;
  const record = ({ id }) => {
    const made = addRequest(gm, sessionId, { ...asking, id });
    if (granted) grant(gm, sessionId, made);
  };
  const asked = { breaksRule: granted && overdraws(gm, asking), names: namedBy(books, asking) };
  return gm.do('support/request', { ...wanted, grant: granted, ...said }, record, asked);
}

function close(books, request, decision) {
  attach(books, request);
  recall(books, currentId(books), ({ requestId }) => requestId === request.id);
  Object.assign(request, { decision, lapsed: false });
}

/** Items go back as of when they last moved. */
function reopen(books, request) {
  const last = [...books.moves, ...bequests(books)]
    .sort((a, b) => a.order - b.order)
    .findLast(({ loan }) => loan?.requestId === request.id);
  if (last) recall(books, last.sessionId, ({ requestId }) => requestId === request.id);
  Object.assign(request, { decision: 'pending', charged: false, calls: [] });
}

/** One that is brought back has its grant and calls again, unless the allowance has been spent since. */
export async function restoreRequest(gm, request) {
  const { books, game } = gm;
  const mission = byId(live(books.missions), request.missionId);
  const overridden = await gm.ask('overrides/list', { subjectId: request.id });
  if (
    game.hasAllowance &&
    request.charged &&
    mission &&
    allowanceLeft(books, mission) < 0 &&
    overridden.length === 0
  )
    reopen(books, request);
  lapse(books, request);
}

/** A deed on a request in one of some states. `plan` gives the rest of the input, and what to write down. */
const onRequest = (weight, name, states, plan) =>
  deed(weight, (gm, pick) => {
    const { books } = gm;
    only(!gm.desk.fight);
    const chosen = pick.one(live(books.requests).filter((each) => states.includes(stateOf(books, each))));
    const [input, record, asked] = plan({ gm, books, pick, request: chosen });
    return gm.do(name, { id: chosen.id, ...input }, record, { names: namedBy(books, chosen), ...asked });
  });

const ALL = ['pending', 'granted', 'refused', 'used', 'expired'];

/** In HELICOPTERS! each pilot makes one call a round. A mission's calls in one session count as one fight's. */
function calling({ gm, books, pick, request }) {
  only(!request.itemId);
  const call = { characterId: pick.one(finished(books)).id, turn: pick.number(1, 2) };
  const [sessionId, mission] = [currentId(books), missionOf(books, request)];
  const isSecond = live(books.requests)
    .flatMap((each) => (missionOf(books, each) === mission ? each.calls : []))
    .some(
      (each) =>
        each.characterId === call.characterId && each.turn === call.turn && each.sessionId === sessionId,
    );
  const record = ({ id }) => {
    attach(books, request);
    request.calls.push({ id, sessionId, ...call });
  };
  const breaksRule = Boolean(gm.game.hasAllowance) && isSecond;
  return [call, record, mission && { breaksRule, keepsRules: !breaksRule }];
}

export const supportDeeds = {
  'support/request': deed(5, (gm, pick) => {
    const { books, game } = gm;
    const wanted = {
      characterId: pick.one([{ id: null }, ...finished(books)]).id,
      ...(pick.chance(0.4) && { missionId: pick.one([{ id: null }, ...unended(books)]).id }),
      ...(pick.chance(0.6)
        ? { supportId: pick.one(game.supports).id }
        : { itemId: pick.one(game.items).id, quantity: pick.number(1, 2) }),
    };
    return request(gm, pick.name('Request'), wanted, pick.chance(0.6), occasion(gm, pick));
  }),

  'support/grant': onRequest(2, 'support/grant', ['pending', 'refused'], ({ gm, books, pick, request }) => {
    const [said, sessionId] = books.moves.some(({ loan }) => loan?.requestId === request.id)
      ? [{}, currentId(books)]
      : occasion(gm, pick);
    return [said, () => grant(gm, sessionId, request), { breaksRule: overdraws(gm, request) }];
  }),

  'support/refuse': onRequest(1, 'support/refuse', ['pending'], ({ books, request }) => [
    { reason: 'No' },
    () => close(books, request, 'refused'),
  ]),

  'support/use': onRequest(4, 'support/use', ['granted'], calling),

  'support/cancelCall': onRequest(2, 'support/cancelCall', ALL, ({ books, request }) => [
    { id: only(request.calls.at(-1)).id },
    () => {
      request.calls.pop();
      lapse(books, request);
    },
  ]),

  'support/expire': onRequest(1, 'support/expire', ['pending', 'granted'], ({ books, request }) => [
    {},
    () => close(books, request, 'expired'),
  ]),

  'support/reopen': onRequest(
    2,
    'support/reopen',
    ALL.slice(1),
    ({ books, request }) => only(request.calls.length === 0) && [{}, () => reopen(books, request)],
  ),

  'support/delete': onRequest(1, 'support/delete', ALL, ({ books, request }) => [
    {},
    () => {
      if (allHeld(books).some(({ loan }) => loan?.requestId === request.id)) reopen(books, request);
      request.deleted = true;
    },
  ]),

  'support/edit': onRequest(1, 'support/edit', ALL, ({ books, pick, request }) => {
    const missionId = pick.one(live(books.missions)).id;
    // Nothing records that one was granted, once it has expired unused outside any mission.
    only(request.decision !== 'expired' || request.missionId || request.calls.length > 0);
    const record = () => moveRequest(books, request, missionId);
    return [{ changes: { missionId } }, record, { names: [...namedBy(books, request), missionId] }];
  }),

  'support/adjustAllowance': deed(1, (gm, pick) => {
    only(gm.game.hasAllowance);
    const [{ id }, amount] = [pick.one(unended(gm.books)), pick.one([-1, 1, 2])];
    const record = () => post(gm.books, currentId(gm.books), id, 'support', amount);
    return gm.do('support/adjustAllowance', { missionId: id, amount, reason: 'Orders' }, record);
  }),

  'support/plead': deed(2, (gm, pick) => {
    only(gm.game.hasAllowance);
    const { id: missionId, team, pleas } = pick.one(unended(gm.books));
    const [{ id: characterId }, score] = [pick.one(finished(gm.books)), pick.number(1, 3)];
    const won = score >= 2 + pleas.filter((plea) => plea.won).length;
    const breaksRule = !team.includes(characterId) || pleas.some((plea) => plea.characterId === characterId);
    const record = () => pleas.push({ characterId, won });
    // A pilot may have too few dice for the score.
    return gm.do('support/plead', { missionId, characterId, score }, record, { breaksRule, mayRefuse: true });
  }),

  // What the standard kit holds is read from the mission's list of loans. It may only add, and only for the team.
  'support/issueKit': deed(1, async (gm, pick) => {
    const { books } = gm;
    only(gm.game.hasKit);
    const { id: missionId, team } = pick.one(unended(books));
    const record = async () => {
      const isKit = ({ loan }) => loan?.missionId === missionId && !loan.requestId;
      const drawn = team.flatMap((id) => heldBy(books, id).filter(isKit));
      for (const { holderId, itemId, quantity, requestId } of await gm.ask('equipment/issued', {
        missionId,
      })) {
        const hadIt = drawn.some((stack) => stack.holderId === holderId && stack.itemId === itemId);
        if (!requestId && team.includes(holderId) && !hadIt)
          gain(books, currentId(books), { holderId, itemId, quantity, loan: { missionId, requestId } });
      }
    };
    await gm.do('support/issueKit', { missionId }, record, { names: team, mayRefuse: true });
  }),
};
