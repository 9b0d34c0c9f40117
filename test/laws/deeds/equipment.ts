import { only } from '../choices.ts';
import { byId, live, post } from '../model/books.ts';
import { currentId, listedIn } from '../model/calendar.ts';
import { allHeld, fire, gain, handOver, heldBy, lose, ownedBy, recall, resupply } from '../model/gear.ts';
import { holders, isShort, occasion, onScreen, retcon, someStack } from './picking.ts';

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
  const bought = {
    id,
    purchaseId: id,
    name: `${quantity} ${itemId}`,
    bought: { holderId, itemId, quantity },
  };
  post(books, sessionId, payerId, 'money', -(price ?? desk.prices[itemId]) * quantity, bought);
  gain(books, sessionId, bought.bought, { purchaseId: id });
}

export function buy(gm, order, [said, sessionId]) {
  const cost = (order.price ?? priceOf(gm, order.itemId)) * order.quantity;
  const breaksRule = isShort(gm.books, order.payerId ?? order.holderId, 'money', cost);
  return gm.do('equipment/buy', { ...order, ...said }, () => purchase(gm, sessionId, order), { breaksRule });
}

/** Takes back as much of a purchase as is still there, and returns all that was paid. */
export function refund(gm, { id, holderId: payerId, sessionId, bought }, byRetcon = false) {
  const { books } = gm;
  const stack = ownedBy(books, bought.holderId, bought.itemId);
  const left = Math.min(stack?.quantity ?? 0, bought.quantity);
  const record = () => {
    if (stack) lose(books, sessionId, stack, left);
    books.entries = books.entries.filter(({ purchaseId }) => purchaseId !== id);
  };
  const asked = { names: [payerId, bought.holderId], breaksRule: left < bought.quantity };
  if (!byRetcon) return gm.do('equipment/refund', { ledgerId: id }, record, asked);
  const session = only(sessionId !== null && listedIn(books, sessionId));
  return retcon(gm, session.id, { kind: 'strikePurchase', ledgerId: id }, record);
}

/** A deed on part of a stack. `plan` gives the rest of the input, and what to write down. */
const onStack = (name, wanted, plan) => async (gm, pick) => {
  const stack = await someStack(gm, pick, (each) => wanted(each, gm.books.magazines[each.itemId]));
  const [[said, sessionId], quantity] = [occasion(gm, pick), pick.number(1, stack.quantity)];
  const [input, record, asked] = await plan({ gm, books: gm.books, pick, stack, sessionId, quantity });
  await gm.do(name, { id: stack.id, ...input, ...said }, record, {
    names: [stack.holderId, input.toId],
    ...asked,
  });
};

const any = () => true;

async function shop(gm, pick, name) {
  const [order, [said, sessionId]] = [someItems(gm, pick), occasion(gm, pick)];
  const { holderId } = order;
  only(name === 'shopping/give' || priceOf(gm, order.itemId) !== null);
  const { id } = await gm.do('shopping/add', { ...order, quantity: 7 });
  await gm.do('shopping/setQuantity', { id, quantity: order.quantity });
  const records = {
    'shopping/give': () => gain(gm.books, sessionId, order),
    'shopping/buy': () => purchase(gm, sessionId, order),
  };
  await gm.do(name, { holderId, ...(records[name] && said) }, records[name]);
}

export const equipmentDeeds = {
  'equipment/buy retcons/apply': [
    5,
    (gm, pick) => {
      const [order, when] = [someItems(gm, pick), occasion(gm, pick)];
      if (pick.chance(0.3) || priceOf(gm, order.itemId) === null) order.price = pick.number(1, 9);
      const [{ sessionId }] = when;
      if (sessionId && pick.chance(0.4))
        return retcon(gm, sessionId, { kind: 'addPurchase', ...order }, () => purchase(gm, sessionId, order));
      return buy(gm, pick.chance(0.3) ? { ...order, payerId: pick.one(holders(gm.books)).id } : order, when);
    },
  ],

  'equipment/refund retcons/apply': [
    3,
    (gm, pick) => {
      const isThere = (id) => byId(holders(gm.books), id);
      const made = gm.books.entries.filter(
        ({ bought, holderId }) => bought && isThere(bought.holderId) && isThere(holderId),
      );
      return refund(gm, pick.one(made), pick.chance(0.4));
    },
  ],

  'catalog/edit': [
    1,
    (gm, pick) => {
      const [itemId, price] = [pick.one(gm.game.items).id, pick.number(1, 9)];
      return gm.do('catalog/edit', { itemId, changes: { price } }, () => (gm.desk.prices[itemId] = price));
    },
  ],

  'shopping/add shopping/setQuantity shopping/buy shopping/give shopping/clear': [
    2,
    (gm, pick) => shop(gm, pick, pick.one(['shopping/buy', 'shopping/give', 'shopping/clear'])),
  ],

  'equipment/add': [
    2,
    (gm, pick) => {
      const [items, [said, sessionId]] = [someItems(gm, pick), occasion(gm, pick)];
      return gm.do('equipment/add', { ...items, ...said }, () => gain(gm.books, sessionId, items));
    },
  ],

  'equipment/issue': [
    3,
    (gm, pick) => {
      const [items, [said, sessionId]] = [someItems(gm, pick), occasion(gm, pick)];
      const missionId = pick.one([
        { id: null },
        ...live(gm.books.missions).filter(({ state }) => state !== 'ended'),
      ]).id;
      const record = () => gain(gm.books, sessionId, { ...items, loan: { missionId, requestId: null } });
      return gm.do('equipment/issue', { ...items, missionId, ...said }, record);
    },
  ],

  'equipment/recallMissionKit': [
    1,
    (gm, pick) => {
      const { books } = gm;
      const lent = (id) =>
        allHeld(books).filter(
          ({ loan, holderId }) => loan?.missionId === id && byId(holders(books), holderId),
        );
      const { id } = pick.one(live(books.missions).filter((mission) => lent(mission.id).length > 0));
      const record = () => recall(books, currentId(books), ({ missionId }) => missionId === id);
      const names = allHeld(books).map(({ holderId }) => holderId);
      return gm.do('equipment/recallMissionKit', { missionId: id }, record, { names });
    },
  ],

  'equipment/recall': [
    1,
    onStack(
      'equipment/recall',
      ({ loan }) => loan,
      ({ books, stack, sessionId, quantity }) => [
        { quantity },
        () => lose(books, sessionId, stack, quantity, { recalled: true }),
      ],
    ),
  ],

  'equipment/sell': [
    2,
    onStack('equipment/sell', any, ({ books, pick, stack, sessionId, quantity }) => {
      const price = pick.number(1, 9);
      const record = () => {
        lose(books, sessionId, stack, quantity);
        post(books, sessionId, stack.holderId, 'money', price * quantity);
      };
      return [{ quantity, price }, record, { breaksRule: Boolean(stack.loan) }];
    }),
  ],

  'equipment/lose': [
    2,
    onStack('equipment/lose', any, ({ books, stack, sessionId, quantity }) => [
      { quantity },
      () => lose(books, sessionId, stack, quantity),
    ]),
  ],

  'equipment/handOver': [
    3,
    onStack('equipment/handOver', any, ({ books, pick, stack, sessionId, quantity }) => {
      const toId = pick.one(holders(books).filter(({ id }) => id !== stack.holderId)).id;
      return [{ quantity, toId }, () => handOver(books, sessionId, stack, quantity, toId)];
    }),
  ],

  'equipment/fire': [
    2,
    onStack(
      'equipment/fire',
      (stack, magazine) => stack.spent < stack.quantity * magazine,
      ({ books, pick, stack, sessionId }) => {
        const rounds = pick.number(1, stack.quantity * books.magazines[stack.itemId] - stack.spent);
        return [{ rounds }, () => fire(books, sessionId, stack, rounds)];
      },
    ),
  ],

  'equipment/reload': [
    2,
    onStack(
      'equipment/reload',
      ({ spent }) => spent > 0,
      async ({ gm, books, stack, sessionId }) => {
        const clips = heldBy(books, stack.holderId).find(
          ({ itemId }) => byId(gm.game.catalog, itemId).ammunition,
        );
        if (!clips) return [{}, () => fire(books, sessionId, stack, -stack.spent)];
        const record = () => {
          lose(books, sessionId, clips, 1);
          fire(books, sessionId, stack, -Math.min(stack.spent, books.magazines[stack.itemId]));
        };
        return [{ fromId: (await onScreen(gm, clips)).id }, record];
      },
    ),
  ],

  'equipment/resupply': [
    1,
    (gm, pick) => {
      const { id: holderId } = pick.one(holders(gm.books));
      return gm.do('equipment/resupply', { holderId }, () =>
        resupply(gm.books, currentId(gm.books), holderId),
      );
    },
  ],
};
