import { sum, write } from './books.ts';
import { until } from './calendar.ts';

/** What a holder has. A stack is of one item on one set of terms: owned, or lent for a mission or a request. */
export function stacksOf(books, holderId, number) {
  const moves = books.moves.filter((move) => move.holderId === holderId);
  const alike = Map.groupBy(until(books, moves, number), ({ itemId, loan }) =>
    JSON.stringify([itemId, loan]),
  );
  return [...alike.values()].map((each) => {
    const [{ itemId, loan }] = each;
    return { holderId, itemId, loan, quantity: sum(each, 'quantity'), spent: sum(each, 'spent') };
  });
}

export const heldBy = (books, holderId) => stacksOf(books, holderId).filter(({ quantity }) => quantity > 0);

export const allHeld = (books) =>
  [...new Set(books.moves.map(({ holderId }) => holderId))].flatMap((id) => heldBy(books, id));

export const ownedBy = (books, holderId, wanted) =>
  heldBy(books, holderId).find(({ itemId, loan }) => itemId === wanted && !loan);

export function gain(
  books,
  sessionId,
  { holderId, itemId, loan = null, quantity = 0, spent = 0 },
  more = {},
) {
  return write(books, 'moves', { sessionId, holderId, itemId, loan, quantity, spent, ...more });
}

export const fire = (books, sessionId, stack, spent) =>
  gain(books, sessionId, { ...stack, quantity: 0, spent });

/** The fullest weapons go first. Returns what went. */
export function lose(books, sessionId, stack, quantity, more) {
  const magazine = books.magazines[stack.itemId] ?? 0;
  const spent = Math.max(0, stack.spent - (stack.quantity - quantity) * magazine);
  gain(books, sessionId, { ...stack, quantity: -quantity, spent: -spent }, more);
  return { ...stack, quantity, spent };
}

export function handOver(books, sessionId, stack, quantity, holderId) {
  gain(books, sessionId, { ...lose(books, sessionId, stack, quantity), holderId });
}

/** Takes back every loan whose terms `match`, whoever has it by now. */
export function recall(books, sessionId, match) {
  for (const stack of allHeld(books))
    if (stack.loan && match(stack.loan)) lose(books, sessionId, stack, stack.quantity, { recalled: true });
}

export function resupply(books, sessionId, holderId) {
  for (const stack of heldBy(books, holderId)) fire(books, sessionId, stack, -stack.spent);
}
