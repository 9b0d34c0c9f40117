import { only } from '../choices.ts';
import { byId, live, post } from '../model/books.ts';
import { currentId } from '../model/calendar.ts';
import { allHeld, fire, gain, heldBy, lose, recall, resupply, swapKit } from '../model/gear.ts';
import { stillGoing } from '../model/support.ts';
import {
  canSwapKit,
  couldHappen,
  deed,
  holders,
  occasion,
  onScreen,
  someStack,
  stackThen,
  unended,
} from './picking.ts';
import { someItems, striking } from './purchases.ts';

/** Notes which line under Comings and goings stands for the moves just written. */
async function noteEvent(gm, holderId, since) {
  const { books } = gm;
  // What went straight on to a successor has two lines.
  if (books.moves.some(({ order, estate }) => order > since && estate)) return;
  const event = (await gm.ask('equipment/history', { holderId })).reduce((a, b) => (a.id > b.id ? a : b));
  for (const fact of [...books.moves, ...books.entries].filter(({ order }) => order > since))
    Object.assign(fact, { eventId: event.id, name: event.text }, fact.saleOf && { id: event.ledgerId });
}

async function moving(gm, name, input, { holderId, record, ...asked }) {
  const since = gm.books.entered;
  only(couldHappen(gm.books, record));
  await gm.do(name, input, () => record(gm.books), { names: [holderId, input.toId], ...asked });
  await noteEvent(gm, holderId, since);
}

/** A deed on part of a stack, as a session left it. `plan` gives the rest of the input, and what to write down. */
const onStack = (name, wanted, plan) => async (gm, pick) => {
  const isWanted = (each) => wanted(each, gm.books.magazines[each.itemId]);
  const [today, [said, sessionId]] = [await someStack(gm, pick, isWanted), occasion(gm, pick)];
  const stack = stackThen(gm.books, today, sessionId);
  only(isWanted(stack));
  const quantity = pick.number(1, stack.quantity);
  const [input, record, asked] = await plan({ gm, pick, stack, sessionId, quantity });
  await moving(gm, name, { id: today.id, ...input, ...said }, { holderId: stack.holderId, record, ...asked });
};

const any = () => true;
const isLent = ({ loan }) => loan;
const isLoaded = ({ spent, quantity }, magazine) => spent < quantity * magazine;
const isFired = ({ spent }) => spent > 0;

const recalling = ({ stack, sessionId, quantity }) => [
  { quantity },
  (books) => lose(books, sessionId, stack, quantity, { recalled: true, all: quantity === stack.quantity }),
];

function selling({ pick, stack, sessionId, quantity }) {
  const price = pick.number(1, 9);
  const record = (books) => {
    const { order } = lose(books, sessionId, stack, quantity);
    post(books, sessionId, stack.holderId, 'money', price * quantity, { saleOf: order });
  };
  return [{ quantity, price }, record, { breaksRule: Boolean(stack.loan) }];
}

const losing = ({ stack, sessionId, quantity }) => [
  { quantity },
  (books) => lose(books, sessionId, stack, quantity),
];

function handing({ gm, pick, stack, sessionId, quantity }) {
  const toId = pick.one(holders(gm.books).filter(({ id }) => id !== stack.holderId)).id;
  // The model does not follow an item that comes straight back by way of an estate.
  only(!gm.books.estates.some(({ fromId }) => fromId === toId));
  // Nothing recalls a loan that reaches someone else only on paper, after its recall was entered.
  only(!stack.loan || sessionId === currentId(gm.books));
  return [{ quantity, toId }, (books) => lose(books, sessionId, stack, quantity, { toId })];
}

function firing({ gm, pick, stack, sessionId }) {
  const rounds = pick.number(1, stack.quantity * gm.books.magazines[stack.itemId] - stack.spent);
  return [{ rounds }, (books) => fire(books, sessionId, stack, rounds)];
}

async function reloading({ gm, stack, sessionId }) {
  const clips = heldBy(gm.books, stack.holderId).find(
    ({ itemId }) => byId(gm.game.catalog, itemId).ammunition,
  );
  if (!clips) return [{}, (books) => fire(books, sessionId, stack, -Infinity)];
  const record = (books) => {
    lose(books, sessionId, clips, 1);
    fire(books, sessionId, stack, -books.magazines[stack.itemId]);
  };
  return [{ fromId: (await onScreen(gm, clips)).id }, record];
}

export const equipmentDeeds = {
  'equipment/add equipment/issue': deed(5, (gm, pick) => {
    const [items, [said, sessionId]] = [someItems(gm, pick), occasion(gm, pick)];
    const lent = pick.chance(0.6) && { missionId: pick.one([{ id: null }, ...unended(gm.books)]).id };
    const record = (books) =>
      gain(books, sessionId, { ...items, loan: lent ? { ...lent, requestId: null } : null });
    const name = lent ? 'equipment/issue' : 'equipment/add';
    return moving(gm, name, { ...items, ...lent, ...said }, { holderId: items.holderId, record });
  }),

  'equipment/recallMissionKit': deed(1, (gm, pick) => {
    const { books } = gm;
    const lent = (id) =>
      allHeld(books).filter(({ loan, holderId }) => loan?.missionId === id && byId(holders(books), holderId));
    const { id } = pick.one(live(books.missions).filter((mission) => lent(mission.id).length > 0));
    const record = () => recall(books, currentId(books), ({ missionId }) => missionId === id);
    const names = allHeld(books).map(({ holderId }) => holderId);
    return gm.do('equipment/recallMissionKit', { missionId: id }, record, { names });
  }),

  'equipment/recall': deed(1, onStack('equipment/recall', isLent, recalling)),
  'equipment/sell': deed(2, onStack('equipment/sell', any, selling)),
  'equipment/lose': deed(2, onStack('equipment/lose', any, losing)),
  'equipment/handOver': deed(3, onStack('equipment/handOver', any, handing)),
  'equipment/fire': deed(3, onStack('equipment/fire', isLoaded, firing)),
  'equipment/reload': deed(3, onStack('equipment/reload', isFired, reloading)),

  'equipment/resupply': deed(1, (gm, pick) => {
    const [{ id: holderId }, [said, sessionId]] = [pick.one(holders(gm.books)), occasion(gm, pick)];
    return gm.do('equipment/resupply', { holderId, ...said }, () => resupply(gm.books, sessionId, holderId));
  }),

  'equipment/strike': deed(3, async (gm, pick) => {
    const { books } = gm;
    const isOpen = (loan) =>
      !loan || (!loan.requestId && (!loan.missionId || stillGoing(books, loan.missionId)));
    const { eventId, all, holderId } = pick.one(
      books.moves.filter((move) => move.eventId && isOpen(move.loan) && byId(holders(books), move.holderId)),
    );
    // A recall of everything is gone once there was nothing to recall.
    only(!all || byId(await gm.ask('equipment/history', { holderId }), eventId));
    const { record, breaksRule } = striking(books, (fact) => fact.eventId === eventId);
    const owner = byId(books.characters, holderId);
    only(!Object.values(owner?.owed ?? {}).some(Boolean) || canSwapKit(books, owner, [], []));
    const collecting = () => [record(), owner && swapKit(books, owner, [], [])];
    return gm.do('equipment/strike', { eventId }, collecting, { breaksRule });
  }),
};
