import { only } from '../choices.ts';
import { byId, live, PARTY, post } from '../model/books.ts';
import { currentId } from '../model/calendar.ts';
import { gain, heldBy, recall } from '../model/gear.ts';
import { allowanceLeft, stateOf } from '../model/support.ts';
import { unended } from './missions.ts';
import { finished, occasion } from './picking.ts';

export function addRequest({ books, game }, request) {
  const { uses } = byId(game.supports, request.supportId) ?? { uses: 1 };
  books.requests.push({ ...request, decision: 'pending', uses, calls: [] });
  return books.requests.at(-1);
}

/** A requisition issues its item. A support takes one from the allowance. */
export function grant({ books }, sessionId, request) {
  const { id: requestId, characterId, missionId, itemId, quantity } = request;
  Object.assign(request, { decision: 'granted', charged: Boolean(request.supportId) });
  const loan = { missionId, requestId };
  if (itemId) gain(books, sessionId, { holderId: characterId ?? PARTY, itemId, quantity, loan });
}

function overdraws({ books, game }, { supportId, missionId }) {
  const mission = byId(books.missions, missionId);
  return Boolean(game.hasAllowance && supportId && (!mission || allowanceLeft(books, mission) < 1));
}

export function request(gm, name, wanted, granted, [said, sessionId]) {
  const record = ({ id }) => {
    const made = addRequest(gm, { id, name, ...wanted });
    if (granted) grant(gm, sessionId, made);
  };
  const asked = {
    breaksRule: granted && overdraws(gm, wanted),
    names: [wanted.characterId ?? PARTY, wanted.missionId],
  };
  return gm.do('support/request', { ...wanted, grant: granted, ...said }, record, asked);
}

function end(books, request, decision) {
  recall(books, currentId(books), ({ requestId }) => requestId === request.id);
  request.decision = decision;
  if (decision === 'pending') request.charged = false;
}

/** A deed on a request in one of some states, while whoever made it and its mission are there. */
const onRequest = (name, states, plan) => (gm, pick) => {
  const { books } = gm;
  only(!gm.desk.fight);
  const isLive = ({ characterId, missionId }) =>
    (!characterId || byId(finished(books), characterId)) && (!missionId || byId(unended(books), missionId));
  const chosen = pick.one(
    live(books.requests).filter((each) => states.includes(stateOf(books, each)) && isLive(each)),
  );
  const [input, record, asked] = plan({ gm, books, pick, request: chosen });
  const names = [chosen.characterId ?? PARTY, chosen.missionId];
  return gm.do(name, { id: chosen.id, ...input }, record, { names, ...asked });
};

const ALL = ['pending', 'granted', 'refused', 'used', 'expired'];

export const supportDeeds = {
  'support/request': [
    5,
    (gm, pick) => {
      const { books, game } = gm;
      const wanted = {
        characterId: pick.one([{ id: null }, ...finished(books)]).id,
        missionId: pick.one(pick.chance(0.8) ? unended(books) : [{ id: null }]).id,
        ...(pick.chance(0.6)
          ? { supportId: pick.one(game.supports).id }
          : { itemId: pick.one(game.items).id, quantity: pick.number(1, 2) }),
      };
      return request(gm, pick.name('Request'), wanted, pick.chance(0.6), occasion(gm, pick));
    },
  ],

  'support/grant': [
    2,
    onRequest('support/grant', ['pending', 'refused'], ({ gm, pick, request }) => {
      const [said, sessionId] = occasion(gm, pick);
      return [said, () => grant(gm, sessionId, request), { breaksRule: overdraws(gm, request) }];
    }),
  ],

  'support/refuse': [
    1,
    onRequest('support/refuse', ['pending'], ({ request }) => [
      { reason: 'No' },
      () => (request.decision = 'refused'),
    ]),
  ],

  'support/use': [
    3,
    onRequest(
      'support/use',
      ['granted'],
      ({ request }) => only(!request.itemId) && [{}, ({ id }) => request.calls.push(id)],
    ),
  ],

  'support/cancelCall': [
    2,
    onRequest('support/cancelCall', ALL, ({ request }) => [
      { id: only(request.calls.at(-1)) },
      () => request.calls.pop(),
    ]),
  ],

  'support/expire': [
    1,
    onRequest('support/expire', ['pending', 'granted'], ({ books, request }) => [
      {},
      () => end(books, request, 'expired'),
    ]),
  ],

  'support/reopen': [
    2,
    onRequest(
      'support/reopen',
      ALL.slice(1),
      ({ books, request }) => only(request.calls.length === 0) && [{}, () => end(books, request, 'pending')],
    ),
  ],

  'support/delete': [
    1,
    onRequest('support/delete', ALL, ({ books, request }) => [
      {},
      () => end(books, Object.assign(request, { deleted: true, calls: [] }), 'pending'),
    ]),
  ],

  'support/edit': [
    1,
    onRequest('support/edit', ALL, ({ books, pick, request }) => {
      const missionId = pick.one(live(books.missions)).id;
      const record = () => {
        request.missionId = missionId;
        for (const move of books.moves)
          if (move.loan?.requestId === request.id) move.loan = { ...move.loan, missionId };
      };
      return [{ changes: { missionId } }, record, { names: [request.missionId, missionId] }];
    }),
  ],

  'support/adjustAllowance': [
    1,
    (gm, pick) => {
      const [{ id }, amount] = [
        pick.one(unended(gm.books)),
        only(gm.game.hasAllowance) && pick.one([-1, 1, 2]),
      ];
      const record = () => post(gm.books, currentId(gm.books), id, 'support', amount);
      return gm.do('support/adjustAllowance', { missionId: id, amount, reason: 'Orders' }, record);
    },
  ],

  'support/plead': [
    2,
    (gm, pick) => {
      const { id: missionId, team, pleas } = only(gm.game.hasAllowance) && pick.one(unended(gm.books));
      const [{ id: characterId }, score] = [pick.one(finished(gm.books)), pick.number(1, 3)];
      const won = score >= 2 + pleas.filter((plea) => plea.won).length;
      const breaksRule =
        !team.includes(characterId) || pleas.some((plea) => plea.characterId === characterId);
      const record = () => pleas.push({ characterId, won });
      return gm.do('support/plead', { missionId, characterId, score }, record, {
        breaksRule,
        mayRefuse: true,
      });
    },
  ],

  'support/issueKit': [
    1,
    async (gm, pick) => {
      const { books } = gm;
      const { id: missionId, team } = only(gm.game.hasKit) && pick.one(unended(books));
      // What the standard kit holds is read from the mission's list of loans. It may only add, and only for the team.
      const record = async () => {
        for (const { holderId, itemId, quantity, requestId } of await gm.ask('equipment/issued', {
          missionId,
        })) {
          const isSame = (stack) =>
            stack.itemId === itemId && stack.loan?.missionId === missionId && !stack.loan.requestId;
          if (requestId || !team.includes(holderId) || heldBy(books, holderId).some(isSame)) continue;
          gain(books, currentId(books), { holderId, itemId, quantity, loan: { missionId, requestId } });
        }
      };
      await gm.do('support/issueKit', { missionId }, record, { names: team, mayRefuse: true });
    },
  ],
};
