import { describe, expect, test } from 'vitest';
import { PARTY } from '#shared/ledger.ts';
import { newCompany } from '#test/support/company.ts';

/** Ash and Bo with $100 each, and three sessions played. */
async function company() {
  const party = await newCompany('open-d6');
  const { call } = party;
  const [ash, bo] = [
    await party.join('Ash', { opening: { money: 10_000 } }),
    await party.join('Bo', { opening: { money: 10_000 } }),
  ];
  const played = [];
  for (let count = 0; count < 3; count++)
    played.push((await call('sessions/create', { state: 'played' })).id);
  const history = (holderId) => call('equipment/history', { holderId });
  /** Everything about their equipment and money, today and after every session. */
  async function books() {
    const all = [];
    for (const id of [ash, bo]) {
      const { money, debt, stacks } = await call('equipment/get', { holderId: id });
      all.push({
        money,
        debt,
        stacks: stacks
          .map(({ itemId, quantity, source, rounds }) => [itemId, quantity, source, rounds])
          .sort(),
      });
      for (const after of [0, 1, 2, 3]) {
        const { gear, balances, sheet } = await call('standings/character', { id, after });
        all.push({
          after,
          gear: gear.toSorted((a, b) => a.id.localeCompare(b.id)),
          money: balances.money,
          debt: balances.debt ?? 0,
          tables: sheet.tables,
        });
      }
    }
    return all;
  }
  async function strike(holderId, kind, override) {
    const { id } = (await history(holderId)).find((event) => event.kind === kind);
    await call('equipment/strike', { eventId: id, override });
  }
  const give = async (itemId, more) =>
    (await call('equipment/add', { holderId: ash, itemId, sessionId: played[0], ...more })).id;
  const left = async (holderId = ash) => (await call('equipment/get', { holderId })).stacks[0].rounds.left;
  return { ...party, ash, bo, played, history, books, strike, give, left };
}

describe('a refund', () => {
  test.each([
    ['deleted', (call, id) => call('characters/delete', { id })],
    ['dead', (call, id) => call('characters/setStatus', { id, status: 'dead' })],
    ['being rebuilt', (call, id) => call('characters/reopen', { id, override: 'Mistyped' })],
  ])('works when the holder or the payer is %s', async (_, leave) => {
    const { call, ash, bo, played, held } = await company();
    await call('ledger/adjust', { holderId: PARTY, currency: 'money', amount: 5000, reason: 'Purse' });
    const buy = (holderId, payerId) => call('equipment/buy', { holderId, itemId: 'tent', payerId });
    const [first, second, third] = [await buy(ash, PARTY), await buy(bo, ash), await buy(ash, PARTY)];
    await leave(call, ash);
    for (const { ledgerId } of [first, second]) await call('equipment/refund', { ledgerId });
    const change = { kind: 'strikePurchase', ledgerId: third.ledgerId };
    await call('retcons/apply', { sessionId: played[2], reason: 'Never bought', change });
    expect(await call('ledger/balances', { holderId: PARTY })).toEqual({ money: 5000 });
    expect(await call('ledger/balances', { holderId: ash })).toEqual({ money: 10_000 });
    expect(await held(bo)).toEqual({});
  });

  test('follows what was handed on, and handed back', async () => {
    const { call, ash, bo, played, books } = await company();
    const before = await books();
    const { id, ledgerId } = await call('equipment/buy', {
      holderId: ash,
      itemId: 'tent',
      quantity: 3,
      sessionId: played[0],
    });
    const passed = await call('equipment/handOver', { id, quantity: 2, toId: bo, sessionId: played[1] });
    await call('equipment/handOver', { ...passed, quantity: 1, toId: ash });
    await call('equipment/refund', { ledgerId });
    expect(await books()).toEqual(before);
  });

  test('of what was used and sold takes a reason, undoes both, and spares what was found since', async () => {
    const [mistaken, right] = [await company(), await company()];
    const { call, ash, played } = mistaken;
    const { id, ledgerId } = await call('equipment/buy', {
      holderId: ash,
      itemId: 'tent',
      quantity: 3,
      sessionId: played[0],
    });
    await call('equipment/lose', { id, quantity: 1, how: 'used', sessionId: played[1] });
    await call('equipment/sell', { id, quantity: 1, sessionId: played[1] });
    for (const { give, played } of [mistaken, right])
      await give('tent', { quantity: 5, sessionId: played[2] });
    await expect(call('equipment/refund', { ledgerId })).rejects.toThrow(
      /Ash has since used up.*Ash has since sold/,
    );
    await call('equipment/refund', { ledgerId, override: 'Never bought' });
    expect(await mistaken.books()).toEqual(await right.books());
  });

  test('of a weapon takes back what it fired', async () => {
    const { call, ash, played, give, left } = await company();
    const { id, ledgerId } = await call('equipment/buy', {
      holderId: ash,
      itemId: 'revolver',
      sessionId: played[0],
    });
    await call('equipment/fire', { id, rounds: 4, sessionId: played[0] });
    await give('revolver', { sessionId: played[1] });
    await call('equipment/refund', { ledgerId });
    expect(await left()).toBe(6);
  });
});

describe('striking out', () => {
  test.each([
    ['sold', ({ call }, id) => call('equipment/sell', { id })],
    ['lost', ({ call }, id) => call('equipment/lose', { id })],
    ['gave', ({ call, bo }, id) => call('equipment/handOver', { id, toId: bo })],
    ['issued', ({ call, ash }) => call('equipment/issue', { holderId: ash, itemId: 'tent' })],
    ['found', ({ call, ash }) => call('equipment/add', { holderId: ash, itemId: 'tent' })],
    ['fired', ({ call }, id) => call('equipment/fire', { id, rounds: 1 })],
    ['reloaded', ({ call }, id) => call('equipment/reload', { id })],
  ])(
    'what was %s leaves the books as they were, with the rounds that had been fired',
    async (kind, mistake) => {
      const party = await company();
      const id = await party.give('revolver');
      await party.call('equipment/fire', { id, rounds: 4, sessionId: party.played[1] });
      const before = await party.books();
      await mistake(party, id);
      expect(await party.books()).not.toEqual(before);
      await party.strike(party.ash, kind);
      expect(await party.books()).toEqual(before);
    },
  );

  test('a loss joins the stack that was begun since', async () => {
    const { call, ash, played, give, strike } = await company();
    await call('equipment/lose', { id: await give('tent'), sessionId: played[1] });
    await give('tent', { sessionId: played[2] });
    await strike(ash, 'lost');
    expect((await call('equipment/get', { holderId: ash })).stacks).toMatchObject([{ quantity: 2 }]);
  });

  test('the loss of mission kit does not leave it out on loan after the mission', async () => {
    const { call, ash, held, strike } = await company();
    const { id: missionId } = await call('missions/create', { name: 'Dam' });
    for (const itemId of ['tent', 'rope']) {
      const { id } = await call('equipment/issue', { holderId: ash, itemId, quantity: 2, missionId });
      await call('equipment/lose', { id, quantity: itemId === 'tent' ? 1 : 2 });
    }
    await call('missions/end', { id: missionId, outcome: 'won' });
    await strike(ash, 'lost');
    await strike(ash, 'lost');
    expect(await held(ash)).toEqual({});
  });

  test('is not how a purchase is taken back', async () => {
    const { call, ash, strike } = await company();
    await call('equipment/buy', { holderId: ash, itemId: 'tent' });
    await expect(strike(ash, 'bought')).rejects.toThrow('refunding');
  });
});

test.each(['money', 'debt'])('correcting the %s of a loan corrects both sides', async (currency) => {
  const { call, ash } = await company();
  await call('debts/borrow', { holderId: ash, amount: 50_000 });
  const { rows } = await call('ledger/list', { holderId: ash, currency });
  await call('ledger/correct', { id: rows[0].id, amount: 5000, reason: 'A nought too many' });
  expect(await call('ledger/balances', { holderId: ash })).toEqual({ money: 15_000, debt: 5000 });
});

describe('entered late', () => {
  const fired =
    (text) =>
    ({ call, ash, played }) =>
      call('wrapUp/apply', {
        sessionId: played[0],
        rows: [{ characterId: ash, cells: { ammunition: text } }],
      });
  const fire =
    (rounds, session) =>
    ({ call, played }, id) =>
      call('equipment/fire', { id, rounds, sessionId: played[session] });
  const resupply = ({ call, ash, played }) =>
    call('equipment/resupply', { holderId: ash, sessionId: played[1] });
  const reload =
    (session) =>
    ({ call, played }, id) =>
      call('equipment/reload', { id, sessionId: played[session] });
  const handOver = ({ call, bo, played }, id) =>
    call('equipment/handOver', { id, toId: bo, sessionId: played[1] });

  test.each([
    [
      'rounds before a resupply that found the weapon full',
      [],
      fired('revolver 4'),
      [resupply, fire(1, 1)],
      5,
    ],
    ['more rounds than are left today', [], fire(4, 0), [resupply, fire(5, 2)], 1],
    ['rounds before a reload', [], fire(2, 0), [fire(3, 1), reload(1), fire(2, 2)], 4],
    ['a reload before later firing', [fire(3, 0)], reload(0), [fire(2, 1)], 4],
    ['rounds from a weapon that was handed on', [], fired('revolver 4'), [handOver], 2],
  ])('%s count as in order', async (_, earlier, late, later, rounds) => {
    const results = [];
    for (const steps of [
      [...earlier, late, ...later],
      [...earlier, ...later, late],
    ]) {
      const party = await company();
      const id = await party.give('revolver');
      for (const step of steps) await step(party, id);
      expect(await party.left(later.includes(handOver) ? party.bo : party.ash)).toBe(rounds);
      results.push([await party.books(), (await party.history(party.ash)).map(({ text }) => text)]);
    }
    expect(results[1]).toEqual(results[0]);
  });

  test('a loss leaves a later recall fewer to take, and cannot undo a later sale', async () => {
    const { call, ash, played, give, history } = await company();
    const { id } = await call('equipment/issue', {
      holderId: ash,
      itemId: 'rope',
      quantity: 3,
      sessionId: played[0],
    });
    await call('equipment/recall', { id });
    await call('equipment/sell', { id: await give('tent') });
    const lose = (losses) =>
      call('wrapUp/apply', { sessionId: played[1], rows: [{ characterId: ash, cells: { losses } }] });
    await lose('2 rope');
    expect((await history(ash)).find(({ kind }) => kind === 'recalled').quantity).toBe(1);
    await expect(lose('tent')).rejects.toThrow('Ash has since sold');
  });
});
