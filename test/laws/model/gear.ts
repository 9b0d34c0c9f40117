import { sum, write } from './books.ts';
import { earlierFirst, numberOf, until } from './calendar.ts';
import { inPlay } from './party.ts';

/**
 * Plays every coming and going in order. A stack is of one item on one set of terms: owned, or lent for a mission or
 * a request. `short` has the moves that took more than was there.
 */
function replay(books, number) {
  const [stacks, short, bequests] = [new Map(), [], []];
  function stackOf({ holderId, itemId, loan }) {
    const key = `${holderId} ${itemId} ${loan?.missionId} ${loan?.requestId}`;
    if (!stacks.has(key)) stacks.set(key, { holderId, itemId, loan, quantity: 0, spent: 0 });
    return stacks.get(key);
  }
  for (const move of until(books, books.moves, number).toSorted(earlierFirst(books))) {
    if (move.kind === 'resupply') {
      for (const stack of stacks.values()) if (stack.holderId === move.holderId) stack.spent = 0;
      continue;
    }
    if (move.kind === 'bequest') {
      for (const stack of [...stacks.values()].filter(
        (each) => each.holderId === move.holderId && each.quantity > 0,
      )) {
        const { itemId, loan, quantity, spent } = stack;
        const received = stackOf({ ...stack, holderId: move.toId });
        Object.assign(received, {
          quantity: received.quantity + quantity,
          spent: received.spent + Math.max(0, spent),
        });
        Object.assign(stack, { quantity: 0, spent: 0 });
        bequests.push({ ...move, kind: 'lose', itemId, loan, quantity });
      }
      continue;
    }
    const [stack, magazine] = [stackOf(move), books.magazines[move.itemId] ?? 0];
    if (move.kind === 'gain') stack.quantity += move.quantity;
    if (move.kind === 'rounds') stack.spent += move.rounds;
    if (move.kind === 'rounds' && stack.spent > stack.quantity * magazine)
      short.push({ move, had: stack.quantity });
    const quantity = move.kind !== 'lose' ? 0 : move.all ? stack.quantity : move.quantity;
    if (quantity > stack.quantity) short.push({ move, had: stack.quantity });
    // The fullest weapons go first.
    const spent = Math.max(0, stack.spent);
    stack.quantity -= quantity;
    stack.spent = Math.min(spent, Math.max(0, stack.quantity) * magazine);
    if (move.toId === undefined) continue;
    const received = stackOf({ ...move, holderId: move.toId });
    received.quantity += quantity;
    received.spent += spent - stack.spent;
  }
  return { stacks: [...stacks.values()], short, bequests };
}

export const stacksAfter = (books, number) => replay(books, number).stacks;
export const shortfalls = (books) => replay(books).short;
/** What each replacement passed on, as plain hand-overs. */
export const bequests = (books) => replay(books).bequests;
export const allHeld = (books) => stacksAfter(books).filter(({ quantity }) => quantity > 0);
export const heldBy = (books, id) => allHeld(books).filter(({ holderId }) => holderId === id);

export const ownedBy = (books, holderId, wanted) =>
  heldBy(books, holderId).find(({ itemId, loan }) => itemId === wanted && !loan);

const moving = (books, sessionId, { holderId, itemId, loan = null }, move) =>
  write(books, 'moves', { sessionId, holderId, itemId, loan, ...move });

/** Whether a session is the one that someone was replaced in, and did not come back in. */
export const isLastSession = (books, estate, sessionId) =>
  estate.sessionId === sessionId && !inPlay(books, estate.fromId, numberOf(books, sessionId));

/** What reaches someone in their last session goes on to their successor. */
export function gain(books, sessionId, items, more) {
  const gained = moving(books, sessionId, items, { kind: 'gain', quantity: items.quantity, ...more });
  let { holderId } = items;
  for (const estate of books.estates) {
    if (!estate.gear || estate.fromId !== holderId || !isLastSession(books, estate, sessionId)) continue;
    lose(books, sessionId, { ...items, holderId }, items.quantity, {
      toId: estate.toId,
      estate: estate.order,
    });
    holderId = estate.toId;
  }
  return gained;
}

/** The place of a kit among the moves. */
export const OUTSET = -1;

/** Changes one kit for another by the difference, from the outset. What had gone is owed, and counts as given. */
export function swapKit(books, character, old, fresh) {
  const count = (kit, wanted) =>
    sum(
      kit.filter(({ itemId }) => itemId === wanted),
      'quantity',
    );
  const owed = (character.owed ??= {});
  for (const itemId of new Set([...[...old, ...fresh].map((each) => each.itemId), ...Object.keys(owed)])) {
    const more = count(fresh, itemId) - count(old, itemId) - (owed[itemId] ?? 0);
    const atOutset = (move) =>
      Object.assign(moving(books, null, { holderId: character.id, itemId }, move), {
        order: move.kind === 'gain' ? OUTSET : OUTSET + 1,
      });
    if (more > 0) atOutset({ kind: 'gain', quantity: more });
    for (owed[itemId] = Math.max(0, -more); owed[itemId] > 0; owed[itemId]--) {
      const lacking = () => shortfalls(books).filter(({ move }) => move.kind === 'lose').length;
      const before = lacking();
      atOutset({ kind: 'lose', quantity: 1 });
      if (lacking() === before) continue;
      books.moves.pop();
      break;
    }
  }
}

/** With a `toId`, they are handed over. */
export const lose = (books, sessionId, stack, quantity, more) =>
  moving(books, sessionId, stack, { kind: 'lose', quantity, ...more });

/** Rounds below zero are loaded. */
export const fire = (books, sessionId, stack, rounds, more) =>
  moving(books, sessionId, stack, { kind: 'rounds', rounds, ...more });

export const resupply = (books, sessionId, holderId) =>
  moving(books, sessionId, { holderId }, { kind: 'resupply' });

/** Takes back every loan whose terms `match`, whoever has it by now. */
export function recall(books, sessionId, match) {
  for (const stack of allHeld(books))
    if (stack.loan && match(stack.loan))
      lose(books, sessionId, stack, stack.quantity, { recalled: true, all: true });
}

/** What never came was never sold, lost or handed on. Says whether any of it had gone for good. */
export function cutShortfalls(books) {
  const { move, had } = shortfalls(books).find((each) => each.move.kind === 'lose') ?? {};
  if (!move) {
    const unfired = shortfalls(books).flatMap((each) => (each.had > 0 ? [] : each.move));
    books.moves = books.moves.filter((each) => !unfired.includes(each));
    return false;
  }
  const sale = books.entries.find(({ saleOf }) => saleOf === move.order);
  if (sale) sale.amount = Math.round((sale.amount * had) / move.quantity);
  move.quantity = had;
  if (had === 0) books.moves = books.moves.filter((each) => each !== move);
  if (had === 0) books.entries = books.entries.filter((each) => each !== sale);
  return cutShortfalls(books) || (move.toId === undefined && !move.recalled);
}
