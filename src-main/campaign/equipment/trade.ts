import { formatAmount, MONEY } from '#shared/currency.ts';
import type { ItemEvent } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { holderOf } from '../characters/characters.ts';
import { saveEntry } from '../homebrew/homebrew.ts';
import { amend, ledger, post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { currencyOf, entryOf } from '../ruleset.ts';
import { checkingLoad } from './carrying.ts';
import { effectOf, itemEvents, recordEvent, type Occasion } from './events.ts';
import { gain, takePart } from './moves.ts';
import { itemLabel } from './possessions.ts';
import { eventsAfter, momentOf, stackBehind } from './stack-past.ts';
import { takeBackArrival } from './striking.ts';

export function moneyText(file: CampaignFile, amount: number): string {
  return formatAmount(currencyOf(file, MONEY), amount);
}

/** An item with no price is never free: it adds nothing to `total`, and is counted in `unpriced`. */
export function totalPrice(lines: readonly { price: number | null; quantity: number }[]): {
  total: number;
  unpriced: number;
} {
  return {
    total: sumOf(lines, ({ price, quantity }) => (price ?? 0) * quantity),
    unpriced: lines.filter(({ price }) => price === null).length,
  };
}

/** The price of one: the one agreed, or else the catalog's. */
function agreedPrice(file: CampaignFile, itemId: string, agreed: number | undefined): number {
  const { name, price } = entryOf(file, 'items', itemId);
  const each = agreed ?? price;
  if (each === null) throw new Refusal(`${name} has no price yet. Give it one.`);
  return each;
}

interface Order extends Occasion {
  holderId: Id;
  /** Whose money pays, when it is not the holder's. */
  payerId?: Id;
  lines: readonly { itemId: string; quantity: number; price?: number }[];
  override?: string;
}

/**
 * Buys each line, and returns its stack and its ledger row.
 * The first price given for an unpriced item is remembered.
 */
export function buy(file: CampaignFile, order: Order): { id: Id; ledgerId: Id }[] {
  const holder = holderOf(file, order.holderId);
  const payer = holderOf(file, order.payerId ?? holder.id);
  const lines = order.lines.map((line) => ({ ...line, price: agreedPrice(file, line.itemId, line.price) }));
  enforce(file, payer.id, [shortfall(file, payer, MONEY, totalPrice(lines).total)], order.override);
  return checkingLoad(file, holder.id, order.override, () =>
    lines.map(({ itemId, quantity, price }) => {
      const item = entryOf(file, 'items', itemId);
      if (item.price === null) saveEntry(file, 'items', { ...item, price });
      const bought = { holderId: holder.id, itemId, quantity };
      const payment = post(file, {
        holderId: payer.id,
        currency: MONEY,
        amount: 0 - price * quantity,
        kind: 'purchase',
        reason: itemLabel(file, bought) + (payer.id === holder.id ? '' : ` for ${holder.name}`),
        sessionId: order.sessionId,
      });
      const stack = gain(file, 'bought', { ...bought, source: 'owned' }, { ...order, ledgerId: payment.id });
      return { id: stack.id, ledgerId: payment.id };
    }),
  );
}

export function sell(
  file: CampaignFile,
  sale: Occasion & { id: Id; quantity?: number; price?: number; override?: string },
): ItemEvent {
  const sold = takePart(file, sale);
  const amount = agreedPrice(file, sold.itemId, sale.price) * sold.quantity;
  const onLoan = sold.source === 'issued' && `${itemLabel(file, sold)} was only issued, and may be recalled.`;
  enforce(file, sold.holderId, [onLoan], sale.override);
  const payment = post(file, {
    holderId: sold.holderId,
    currency: MONEY,
    amount,
    kind: 'sale',
    reason: `Sold ${itemLabel(file, sold)}`,
    sessionId: sale.sessionId,
  });
  return recordEvent(file, 'sold', sold, { ...sale, ledgerId: payment.id });
}

/** The purchase that a ledger row paid for, unless it has been refunded. */
export function standingPurchase(file: CampaignFile, ledgerId: Id): ItemEvent | undefined {
  const latest = itemEvents.where(file, 'ledgerId = ? ORDER BY id DESC LIMIT 1', ledgerId)[0];
  return latest?.kind === 'bought' ? latest : undefined;
}

/** Whether anything has happened since to what a ledger row bought, which a refund may have to take back too. */
export function hasSequel(file: CampaignFile, ledgerId: Id): boolean {
  const purchase = standingPurchase(file, ledgerId);
  return !!purchase && eventsAfter(file, stackBehind(file, purchase).id, momentOf(file, purchase)).length > 0;
}

/** Takes the items back and returns what was paid, whatever they cost today, in the purchase's own session. */
export function refundPurchase(
  file: CampaignFile,
  { ledgerId, reason, override }: { ledgerId: Id; reason?: string; override?: string },
): ItemEvent {
  const payment = ledger.get(file, ledgerId);
  const purchase = standingPurchase(file, ledgerId);
  if (!purchase) throw new Refusal(`"${payment.reason}" is not a purchase, or has been refunded already.`);
  takeBackArrival(file, purchase, override);
  amend(file, payment, { amount: 0, kind: 'refund', reason: reason ?? `Refund: ${payment.reason}` });
  const returned = { ...stackBehind(file, purchase), ...effectOf(purchase) };
  return recordEvent(file, 'returned', returned, { sessionId: payment.sessionId, note: reason, ledgerId });
}
