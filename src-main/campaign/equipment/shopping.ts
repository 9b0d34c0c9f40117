import { MONEY } from '#shared/currency.ts';
import { shoppingLineSchema } from '#shared/equipment.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { holderOf } from '../characters/characters.ts';
import { balanceOf } from '../ledger/ledger.ts';
import { entryOf } from '../ruleset.ts';
import { findItem } from './moves.ts';
import { buy, totalPrice } from './trade.ts';

export const shoppingLines = table('shopping_lines', 'line of the shopping list', shoppingLineSchema);

export interface ShoppingList {
  lines: {
    id: Id;
    itemId: string;
    name: string;
    quantity: number;
    price: number | null;
    cost: number | null;
  }[];
  total: number;
  /** Lines with no price, which `total` and `left` leave out. */
  unpriced: number;
  budget: number;
  left: number;
}

export function shoppingListOf(file: CampaignFile, holderId: Id, payerId: Id = holderId): ShoppingList {
  const lines = shoppingLines
    .where(file, 'holderId = ? ORDER BY id', holderId)
    .map(({ id, itemId, quantity }) => {
      const { name, price } = entryOf(file, 'items', itemId);
      return { id, itemId, name, quantity, price, cost: price === null ? null : price * quantity };
    });
  const { total, unpriced } = totalPrice(lines);
  const budget = balanceOf(file, payerId, MONEY);
  return { lines, total, unpriced, budget, left: budget - total };
}

export function addToList(file: CampaignFile, line: { holderId: Id; itemId: string; quantity: number }): Id {
  const [listed] = shoppingLines.where(file, 'holderId = ? AND itemId = ?', line.holderId, line.itemId);
  if (!listed) return shoppingLines.insert(file, line).id;
  return shoppingLines.update(file, listed.id, { quantity: listed.quantity + line.quantity }).id;
}

export function clearList(file: CampaignFile, holderId: Id): void {
  for (const { id } of shoppingLines.where(file, 'holderId = ?', holderId)) {
    shoppingLines.update(file, id, { deleted: true });
  }
}

/** Empties a list that is about to be bought or given, and returns what was on it. */
function takeList(file: CampaignFile, holderId: Id): ShoppingList['lines'] {
  const { lines } = shoppingListOf(file, holderId);
  if (lines.length === 0)
    throw new Refusal(`There is nothing on the list for ${holderOf(file, holderId).name}.`);
  clearList(file, holderId);
  return lines;
}

export function giveList(
  file: CampaignFile,
  order: { holderId: Id; sessionId?: Id | null; override?: string },
): void {
  for (const { itemId, quantity } of takeList(file, order.holderId))
    findItem(file, { ...order, itemId, quantity });
}

export function buyList(
  file: CampaignFile,
  order: { holderId: Id; payerId?: Id; sessionId?: Id | null; override?: string },
): void {
  const lines = takeList(file, order.holderId);
  const unpriced = lines.filter(({ price }) => price === null).map(({ name }) => name);
  if (unpriced.length > 0) throw new Refusal(`These need a price first: ${unpriced.join(', ')}.`);
  buy(file, { ...order, lines: lines.map(({ itemId, quantity }) => ({ itemId, quantity })) });
}
