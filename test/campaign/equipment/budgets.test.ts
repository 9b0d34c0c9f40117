import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTY } from '#shared/ledger.ts';
import { contentsOf } from '#test/support/campaign.ts';
import { newCompany } from '#test/support/company.ts';

async function shopper(money = 100_000) {
  const party = await newCompany('heavy-gear');
  const holderId = await party.join('Jayde', { templateId: 'brash-duelist', opening: { money } });
  const purse = async (id = holderId) => party.call('equipment/get', { holderId: id });
  return { ...party, holderId, purse };
}

describe('buying and selling', () => {
  test('three more of a $10 item cost $30, however many are held', async () => {
    const { call, holderId, purse } = await shopper();
    await call('equipment/add', { holderId, itemId: 'flashlight', quantity: 5 });
    await call('equipment/buy', { holderId, itemId: 'flashlight', quantity: 3 });
    expect(await purse()).toMatchObject({
      money: 97_000,
      stacks: [{ quantity: 8 }],
      worth: { total: 8000, unpriced: 0 },
    });
  });

  test('an unpriced item is never free, and its price is asked for once', async () => {
    const { call, holderId, purse } = await shopper();
    const katana = { holderId, itemId: 'katana' };
    await expect(call('equipment/buy', katana)).rejects.toThrow('Katana has no price yet');
    await call('equipment/buy', { ...katana, price: 12_550 });
    await call('equipment/buy', katana);
    expect((await purse()).money).toBe(100_000 - 2 * 12_550);
  });

  test('a haggled price leaves the catalog alone', async () => {
    const { call, holderId, purse } = await shopper();
    await call('equipment/buy', { holderId, itemId: 'tent', price: 3000 });
    await call('equipment/buy', { holderId, itemId: 'tent' });
    expect((await purse()).money).toBe(100_000 - 3000 - 5000);
  });

  test('overspending changes nothing until it is overridden, and then stays flagged', async () => {
    const { call, workspace, holderId, purse } = await shopper();
    const before = contentsOf(workspace);
    const armour = { holderId, itemId: 'turtleshell' };
    await expect(call('equipment/buy', armour)).rejects.toThrow('That costs $5,000, and Jayde has $1,000.');
    expect(contentsOf(workspace)).toEqual(before);
    await call('equipment/buy', { ...armour, override: 'On account' });
    expect((await purse()).money).toBe(-400_000);
    expect(await call('overrides/list', { subjectId: holderId })).toMatchObject([{ reason: 'On account' }]);
  });

  test('a refund returns the price paid to whoever paid, takes the item back, and happens once', async () => {
    const { call, holderId, purse, held } = await shopper();
    await call('ledger/adjust', { holderId: PARTY, currency: 'money', amount: 20_000, reason: 'Fee' });
    const { ledgerId } = await call('equipment/buy', {
      holderId,
      itemId: 'tent',
      quantity: 2,
      payerId: PARTY,
    });
    expect((await purse(PARTY)).money).toBe(10_000);
    await call('catalog/edit', { itemId: 'tent', changes: { price: 99_900 } });
    await call('equipment/refund', { ledgerId });
    expect([(await purse(PARTY)).money, (await purse()).money, await held(holderId)]).toEqual([
      20_000,
      100_000,
      {},
    ]);
    await expect(call('equipment/refund', { ledgerId })).rejects.toThrow('refunded already');
  });

  test('what has been used up is refunded only by an override', async () => {
    const { call, holderId, purse, held } = await shopper();
    const { id, ledgerId } = await call('equipment/buy', {
      holderId,
      itemId: 'survival-rations',
      quantity: 5,
    });
    await call('equipment/lose', { id, quantity: 2, how: 'used' });
    await expect(call('equipment/refund', { ledgerId })).rejects.toThrow(
      '2 × Survival Rations can no longer',
    );
    await call('equipment/refund', { ledgerId, override: 'They were mouldy' });
    expect([(await purse()).money, await held(holderId)]).toEqual([100_000, {}]);
  });

  test('selling pays for what is sold, but not more than is held, nor what is on loan', async () => {
    const { call, holderId, purse, held } = await shopper(0);
    const { id } = await call('equipment/add', { holderId, itemId: 'rope', quantity: 3 });
    await call('equipment/sell', { id, quantity: 2, price: 450 });
    expect([(await purse()).money, await held(holderId)]).toEqual([900, { rope: 1 }]);
    await expect(call('equipment/sell', { id, quantity: 2 })).rejects.toThrow('there is only');
    const loan = await call('equipment/issue', { holderId, itemId: 'turtleshell' });
    await expect(call('equipment/sell', loan)).rejects.toThrow('was only issued');
  });

  test('a purchase entered after the fact counts in its own session', async () => {
    const { call, holderId } = await shopper();
    const first = await call('sessions/create', { state: 'played', date: '2020-01-02' });
    await call('sessions/create', { state: 'open' });
    await call('equipment/buy', { holderId, itemId: 'rope', sessionId: first.id });
    expect(await call('equipment/history', { holderId })).toMatchObject([
      { text: 'Bought Rope', sessionNumber: 1, amount: -1000, refundable: true },
    ]);
  });

  test('buying and selling at list price never changes money plus worth', async () => {
    const { call, holderId, purse } = await shopper(10_000_000);
    const trade = fc.record({
      itemId: fc.constantFrom('rope', 'tent', 'canteen'),
      quantity: fc.integer({ min: 1, max: 9 }),
      back: fc.constantFrom('keep', 'sell', 'refund'),
    });
    const property = fc.asyncProperty(trade, async ({ back, ...wanted }) => {
      const { id, ledgerId } = await call('equipment/buy', { holderId, ...wanted });
      if (back === 'sell') await call('equipment/sell', { id, quantity: wanted.quantity });
      if (back === 'refund') await call('equipment/refund', { ledgerId });
      const { money, worth } = await purse();
      expect(money + worth.total).toBe(10_000_000);
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe('the shopping list', () => {
  test('is totalled against the budget, flags what has no price, and buys nothing meanwhile', async () => {
    const { call, holderId, held } = await shopper();
    for (const itemId of ['flak-vest', 'rope', 'rope', 'katana'])
      await call('shopping/add', { holderId, itemId });
    expect(await call('shopping/get', { holderId })).toMatchObject({
      lines: [{ cost: 25_000 }, { quantity: 2, cost: 2000 }, { cost: null }],
      total: 27_000,
      unpriced: 1,
      left: 73_000,
    });
    await expect(call('shopping/buy', { holderId })).rejects.toThrow('These need a price first: Katana.');
    expect(await held(holderId)).toEqual({});
    const { budget } = await call('shopping/get', { holderId });
    await call('shopping/give', { holderId });
    expect(await held(holderId)).toMatchObject({ katana: 1 });
    expect(await call('shopping/get', { holderId })).toMatchObject({ lines: [], budget });
  });

  test('is bought whole or not at all, as one undo step', async () => {
    const { call, workspace, holderId, purse, held } = await shopper(30_000);
    await call('shopping/add', { holderId, itemId: 'flak-vest' });
    const { id } = await call('shopping/add', { holderId, itemId: 'tent', quantity: 2 });
    await expect(call('shopping/buy', { holderId })).rejects.toThrow('That costs $350, and Jayde has $300.');
    await call('shopping/setQuantity', { id, quantity: 1 });
    const before = contentsOf(workspace);
    await call('shopping/buy', { holderId });
    expect([(await purse()).money, await held(holderId)]).toEqual([0, { 'flak-vest': 1, tent: 1 }]);
    expect((await call('shopping/get', { holderId })).lines).toEqual([]);
    await call('history/undo');
    expect(contentsOf(workspace)).toEqual(before);
  });
});

test('a debt rises with what is borrowed, and falls by no more than is owed or in hand', async () => {
  const { call, holderId, purse } = await shopper(0);
  await call('debts/borrow', { holderId, amount: 50_000 });
  await call('equipment/buy', { holderId, itemId: 'flak-vest' });
  await expect(call('debts/repay', { holderId, amount: 60_000 })).rejects.toThrow('Jayde owes $500');
  await expect(call('debts/repay', { holderId, amount: 30_000 })).rejects.toThrow('Jayde has $250');
  await call('debts/repay', { holderId, amount: 20_000 });
  expect(await purse()).toMatchObject({ money: 5000, debt: 30_000 });
});

test.each([
  ['suit', 10],
  ['military-suit', 20],
  ['side-arm-tl3', 4],
  ['heavy-tl4', 15],
  ['explosive-tl4', 30],
])('in Star Smuggler, %s costs %i', async (itemId, price) => {
  const { call, join } = await newCompany('star-smuggler');
  const holderId = await join('Yuri', { templateId: 'gunner', opening: { money: 10_000 } });
  await call('equipment/buy', { holderId, itemId });
  expect((await call('equipment/get', { holderId })).money).toBe(10_000 - price * 100);
});
