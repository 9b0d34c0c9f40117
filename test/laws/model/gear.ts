import { write } from './books.ts';
import { earlierFirst, until } from './calendar.ts';

/**
 * Plays every coming and going in order. A stack is of one item on one set of terms: owned, or lent for a mission or
 * a request. `short` has the moves that took more than was there.
 */
function replay(books, number) {
  const [stacks, short] = [new Map(), []];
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
  return { stacks: [...stacks.values()], short };
}

export const stacksAfter = (books, number) => replay(books, number).stacks;
export const shortfalls = (books) => replay(books).short;
export const allHeld = (books) => stacksAfter(books).filter(({ quantity }) => quantity > 0);
export const heldBy = (books, id) => allHeld(books).filter(({ holderId }) => holderId === id);

export const ownedBy = (books, holderId, wanted) =>
  heldBy(books, holderId).find(({ itemId, loan }) => itemId === wanted && !loan);

const moving = (books, sessionId, { holderId, itemId, loan = null }, move) =>
  write(books, 'moves', { sessionId, holderId, itemId, loan, ...move });

export const gain = (books, sessionId, items, more) =>
  moving(books, sessionId, items, { kind: 'gain', quantity: items.quantity, ...more });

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
