import { expect, test } from 'vitest';
import { newParty } from '#test/support/grunts.ts';

test('an award raises each balance by the same, whatever was spent, and each equals its ledger', async () => {
  const { call, grunt, playSession, buy, points } = await newParty();
  const ids = [await grunt('Jayde'), await grunt('Teo')];
  await playSession(6);
  await buy(ids[0], 'dodge');
  await playSession(4);
  expect(await Promise.all(ids.map(points))).toEqual([5, 10]);
  for (const holderId of ids) {
    const { rows } = await call('ledger/list', { holderId, currency: 'points' });
    expect(rows.reduce((sum, { amount }) => sum + amount, 0)).toBe(await points(holderId));
  }
});

test('correcting an early award moves every later balance, and shows the debt', async () => {
  const { call, grunt, playSession, buy } = await newParty();
  const holderId = await grunt();
  await playSession(6);
  await playSession(5);
  await buy(holderId, 'dodge');
  await buy(holderId, 'dodge');
  const statement = async () => (await call('ledger/list', { holderId, currency: 'points' })).rows.reverse();
  const [award] = await statement();
  await call('ledger/correct', { id: award.id, amount: 4, reason: 'Miscounted' });
  expect(await statement()).toMatchObject([
    { amount: 6, standing: 4, balance: 6, sessionNumber: 1 },
    { amount: -2, kind: 'correction', citesId: award.id, balance: 4, sessionNumber: 1 },
    { amount: 5, balance: 9, sessionNumber: 2 },
    { amount: -5, balance: 4 },
    { amount: -6, balance: -2 },
  ]);
});

test('a transfer keeps the total, and a search keeps the true running balances', async () => {
  const { call, grunt } = await newParty();
  const fromId = await grunt();
  await call('ledger/transfer', {
    fromId,
    toId: 0,
    currency: 'money',
    amount: 25_050,
    reason: 'Fuel für Łódź',
  });
  await call('ledger/adjust', { holderId: fromId, currency: 'money', amount: -50, reason: 'Tea' });
  expect((await call('ledger/list', { search: 'lodz zeppelin' })).rows).toEqual([]);
  expect((await call('ledger/list', { search: 'lodz' })).rows).toMatchObject([
    { holder: 'Party purse', balance: 25_050 },
    { holder: 'Jayde', balance: 74_950 },
  ]);
  await expect(
    call('ledger/transfer', { fromId: 0, toId: fromId, currency: 'money', amount: 25_051 }),
  ).rejects.toMatchObject({ kind: 'rule' });
});
