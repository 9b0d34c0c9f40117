import { z } from 'zod';
import { quantity } from '#shared/equipment.ts';
import { amount, id, key, line, name, override } from '#shared/fields.ts';
import { holderId } from '#shared/ledger.ts';
import { holderOf } from '../characters/characters.ts';
import { command, done, query } from '../endpoint.ts';
import { borrow, repay } from './debts.ts';
import { itemLabel } from './possessions.ts';
import { addToList, buyList, clearList, giveList, shoppingLines, shoppingListOf } from './shopping.ts';
import { buy, hasSequel, moneyText, refundPurchase, sell } from './trade.ts';

const sessionId = id.nullish();
const payerId = holderId.optional();
/** For one, in hundredths. */
const price = amount.min(0).optional();
const loan = z.strictObject({ holderId, amount: amount.min(1), reason: line.max(400).optional(), sessionId });
const wanted = z.strictObject({ holderId, itemId: key, quantity: quantity.default(1) });

export const moneyHandlers = {
  'equipment/buy': command({
    summary:
      'Buys an item at the catalog’s price or an agreed one. An unpriced item’s first price is remembered.',
    input: wanted.extend({ price, payerId, sessionId, override }),
    run(file, order) {
      const [purchase] = buy(file, { ...order, lines: [order] });
      return done(`Buy ${itemLabel(file, order)} for ${holderOf(file, order.holderId).name}`, purchase);
    },
  }),

  'equipment/sell': command({
    summary: 'Sells a stack, or part of it, at the catalog’s price or an agreed one.',
    input: z.strictObject({ id, quantity: quantity.optional(), price, sessionId, override }),
    run: (file, sale) => done(`Sell ${itemLabel(file, sell(file, sale))}`),
  }),

  'equipment/refund': command({
    summary: 'Takes back the purchase that a ledger row paid for, and returns the price paid.',
    input: z.strictObject({ ledgerId: id, reason: name.optional(), override }),
    showsFirstIf: (file, { ledgerId }) => hasSequel(file, ledgerId),
    run: (file, refund) => done(`Refund ${itemLabel(file, refundPurchase(file, refund))}`),
  }),

  'debts/borrow': command({
    summary: 'Borrows money: it adds to the holder’s money and to their debt.',
    input: loan,
    run(file, input) {
      borrow(file, input);
      return done(`Borrow ${moneyText(file, input.amount)} for ${holderOf(file, input.holderId).name}`);
    },
  }),

  'debts/repay': command({
    summary: 'Pays off some of a holder’s debt from their money.',
    input: loan.extend({ override }),
    run(file, input) {
      repay(file, input);
      return done(`Repay ${moneyText(file, input.amount)} for ${holderOf(file, input.holderId).name}`);
    },
  }),

  'shopping/get': query({
    summary: 'Totals a holder’s shopping list against their money, or another payer’s.',
    input: z.strictObject({ holderId, payerId }),
    run: (file, { holderId, payerId }) => shoppingListOf(file, holderId, payerId),
  }),

  'shopping/add': command({
    summary: 'Puts an item on a holder’s shopping list. Nothing is bought.',
    input: wanted,
    run(file, line) {
      const label = `List ${itemLabel(file, line)} for ${holderOf(file, line.holderId).name}`;
      return done(label, { id: addToList(file, line) });
    },
  }),

  'shopping/setQuantity': command({
    summary: 'Changes how many of an item are on a shopping list. None takes it off.',
    input: z.strictObject({ id, quantity: z.union([quantity, z.literal(0)]) }),
    run(file, { id, quantity }) {
      const listed = shoppingLines.get(file, id);
      const line = shoppingLines.update(file, listed.id, quantity === 0 ? { deleted: true } : { quantity });
      return done(
        line.deleted ? `Take ${itemLabel(file, line)} off the list` : `List ${itemLabel(file, line)}`,
      );
    },
  }),

  'shopping/clear': command({
    summary: 'Empties a holder’s shopping list.',
    input: z.strictObject({ holderId }),
    run(file, { holderId }) {
      clearList(file, holderId);
      return done(`Clear the shopping list for ${holderOf(file, holderId).name}`);
    },
  }),

  'shopping/give': command({
    summary: 'Gives a holder the whole of their shopping list, free of charge.',
    input: z.strictObject({ holderId, sessionId, override }),
    run(file, order) {
      giveList(file, order);
      return done(`Give ${holderOf(file, order.holderId).name} their list`);
    },
  }),

  'shopping/buy': command({
    summary: 'Buys the whole of a holder’s shopping list, as one undo step.',
    input: z.strictObject({ holderId, payerId, sessionId, override }),
    run(file, order) {
      buyList(file, order);
      return done(`Buy the shopping list for ${holderOf(file, order.holderId).name}`);
    },
  }),
};
