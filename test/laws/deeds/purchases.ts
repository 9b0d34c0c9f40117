import { only } from '../choices.ts';
import { byId, post, strike } from '../model/books.ts';
import { listedIn } from '../model/calendar.ts';
import { cutShortfalls, gain, shortfalls } from '../model/gear.ts';
import { deed, holders, isShort, occasion, retcon } from './picking.ts';

export const priceOf = ({ desk, game }, itemId) => desk.prices[itemId] ?? byId(game.catalog, itemId).price;

export const someItems = (gm, pick) => ({
  holderId: pick.one(holders(gm.books)).id,
  itemId: pick.one(gm.game.items).id,
  quantity: pick.number(1, 3),
});

/** Writes down a purchase just made. The first price given for an item that has none is remembered. */
export async function purchase(gm, sessionId, { holderId, itemId, quantity, payerId = holderId, price }) {
  const { books, desk } = gm;
  desk.prices[itemId] = priceOf(gm, itemId) ?? price;
  const history = await gm.ask('equipment/history', { holderId });
  const event = history.find(
    (each) => each.refundable && each.itemId === itemId && !byId(books.entries, each.ledgerId),
  );
  const id = gm.insist(event, `Law 5: a purchase of ${itemId} cannot be refunded.`).ledgerId;
  const [name, bought] = [`${quantity} ${itemId}`, { holderId, itemId, quantity }];
  post(books, sessionId, payerId, 'money', -(price ?? desk.prices[itemId]) * quantity, {
    id,
    purchaseId: id,
    name,
    bought,
  });
  gain(books, sessionId, bought, { purchaseId: id });
}

export function buy(gm, order, [said, sessionId]) {
  const cost = (order.price ?? priceOf(gm, order.itemId)) * order.quantity;
  const breaksRule = isShort(gm.books, order.payerId ?? order.holderId, 'money', cost);
  return gm.do('equipment/buy', { ...order, ...said }, () => purchase(gm, sessionId, order), { breaksRule });
}

/** Striking something out leaves everyone as if it had never happened. Items that are gone for good take a reason. */
export function striking(books, isWrong) {
  only(shortfalls(books).length === 0);
  const strikeIn = (them) => {
    strike(them, isWrong);
    return cutShortfalls(them);
  };
  const struck = structuredClone(books);
  const breaksRule = strikeIn(struck);
  // Rounds that were fired stay fired, even from fewer weapons or without their reload.
  only(shortfalls(struck).length === 0);
  return { record: () => strikeIn(books), breaksRule };
}

export function refund(gm, { id, holderId: payerId, sessionId, bought }, byRetcon = false) {
  const { record, breaksRule } = striking(gm.books, ({ purchaseId }) => purchaseId === id);
  if (!byRetcon)
    return gm.do('equipment/refund', { ledgerId: id }, record, {
      names: [payerId, bought.holderId],
      breaksRule,
    });
  const session = only(sessionId !== null && listedIn(gm.books, sessionId));
  return retcon(gm, session.id, { kind: 'strikePurchase', ledgerId: id }, record);
}

export const purchaseDeeds = {
  'equipment/buy retcons/apply': deed(5, (gm, pick) => {
    const [order, when] = [someItems(gm, pick), occasion(gm, pick)];
    if (pick.chance(0.3) || priceOf(gm, order.itemId) === null) order.price = pick.number(1, 9);
    const [{ sessionId }] = when;
    if (sessionId && pick.chance(0.4))
      return retcon(gm, sessionId, { kind: 'addPurchase', ...order }, () => purchase(gm, sessionId, order));
    return buy(gm, pick.chance(0.3) ? { ...order, payerId: pick.one(holders(gm.books)).id } : order, when);
  }),

  'equipment/refund retcons/apply': deed(3, (gm, pick) => {
    const made = gm.books.entries.filter(
      ({ bought, holderId }) => bought && byId(holders(gm.books), holderId),
    );
    return refund(gm, pick.one(made), pick.chance(0.4));
  }),

  'catalog/edit': deed(1, (gm, pick) => {
    const [itemId, price] = [pick.one(gm.game.items).id, pick.number(1, 9)];
    return gm.do('catalog/edit', { itemId, changes: { price } }, () => (gm.desk.prices[itemId] = price));
  }),

  'shopping/add shopping/setQuantity shopping/buy shopping/give shopping/clear': deed(2, async (gm, pick) => {
    const name = pick.one(['shopping/buy', 'shopping/give', 'shopping/clear']);
    const [order, [said, sessionId]] = [someItems(gm, pick), occasion(gm, pick)];
    only(name !== 'shopping/buy' || priceOf(gm, order.itemId) !== null);
    const { id } = await gm.do('shopping/add', { ...order, quantity: 7 });
    await gm.do('shopping/setQuantity', { id, quantity: order.quantity });
    const record = {
      'shopping/give': () => gain(gm.books, sessionId, order),
      'shopping/buy': () => purchase(gm, sessionId, order),
    }[name];
    await gm.do(name, { holderId: order.holderId, ...(record && said) }, record);
  }),
};
