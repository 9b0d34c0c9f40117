import { expect, test } from 'vitest';
import { changesIn } from '#test/support/party.ts';
import { twoGrunts } from '#test/support/two-grunts.ts';

const VEST = 'flak-vest';

/** Cy borrows $1,000, repays $500 and buys a vest for $250 in session 1, and Di replaces him in session 2. */
async function replaced(passing = {}) {
  const party = await twoGrunts();
  const { call, veteran, play, balances } = party;
  const [cy, di] = [await veteran('Cy', { templateId: 'smuggler' }), await veteran('Di')];
  const first = await play(1);
  await call('debts/borrow', { holderId: cy, amount: 1000_00 });
  await call('debts/repay', { holderId: cy, amount: 500_00 });
  const vest = await call('equipment/buy', { holderId: cy, itemId: VEST, quantity: 1, price: 250_00 });
  const second = await play(2);
  await call('replacements/apply', { characterId: cy, successorId: di, status: 'dead', ...passing });
  const both = async () => [await balances([cy, di], 'money'), await balances([cy, di], 'debt')];
  return { ...party, cy, di, first, second, vest, both };
}

test('a refund from before a replacement goes to the successor, and shows that first', async () => {
  const { press, vest, both, gear, di } = await replaced();
  const { report, shown } = await press('equipment/refund', { ledgerId: vest.ledgerId });
  expect(Object.keys(changesIn(report))).toEqual(
    ['Di: Money', 'Di: Flak vest'].map((line) => expect.stringMatching(new RegExp(line, 'i'))),
  );
  expect(report.notes).toEqual(['This changes what Di took over from Cy.']);
  await press('equipment/refund', { ledgerId: vest.ledgerId }, shown);
  expect(await both()).toEqual([
    [0, 500_00],
    [0, 500_00],
  ]);
  expect(await gear(di)).not.toHaveProperty(VEST);
});

test.each([
  [
    {},
    [
      [0, 50_00],
      [0, 300_00],
    ],
  ],
  [
    { debts: false },
    [
      [0, 50_00],
      [300_00, 0],
    ],
  ],
])('a corrected loan follows whatever was passed on with %j', async (passing, expected) => {
  const { call, cy, both } = await replaced(passing);
  const { rows } = await call('ledger/list', { holderId: cy, currency: 'debt' });
  const { id } = rows.find(({ reason }) => reason === 'Borrowed');
  await call('ledger/correct', { id, amount: 800_00, reason: 'Misheard' });
  expect(await both()).toEqual(expected);
});

test.each(['first', 'second'])(
  'a purchase entered late for the %s session reaches the last successor',
  async (when) => {
    const party = await replaced();
    const { call, veteran, cy, di, gear, balances } = party;
    const ed = await veteran('Ed');
    await call('replacements/apply', { characterId: di, successorId: ed, status: 'dead' });
    const order = { holderId: cy, itemId: 'pump-shotgun', quantity: 2, price: 10_00, override: 'Late' };
    await call('equipment/buy', { ...order, sessionId: party[when].id });
    expect([await gear(cy), await gear(di), (await gear(ed))['pump-shotgun']]).toEqual([{}, {}, 2]);
    expect(await balances([cy, di, ed], 'money')).toEqual([0, 0, 230_00]);
  },
);

test('a loss entered late is not passed on, until it is struck out', async () => {
  const { call, cy, di, vest, first, gear } = await replaced();
  await call('equipment/lose', { id: vest.id, quantity: 1, sessionId: first.id });
  expect(await gear(di)).not.toHaveProperty(VEST);
  const { id } = (await call('equipment/history', { holderId: cy })).find(({ text }) => /^Lost/.test(text));
  await call('equipment/strike', { eventId: id });
  expect([await gear(cy), (await gear(di))[VEST]]).toEqual([{}, 1]);
});

test('what is moved back by hand stays there', async () => {
  const { call, cy, di, both, gear } = await replaced();
  await call('ledger/transfer', { fromId: di, toId: cy, currency: 'money', amount: 50_00 });
  const { id } = (await call('equipment/history', { holderId: di })).find(({ text }) => /vest/i.test(text));
  await call('equipment/strike', { eventId: id });
  expect([(await both())[0], await gear(cy)]).toEqual([[50_00, 200_00], { [VEST]: 1 }]);
  expect(await gear(di)).not.toHaveProperty(VEST);
});

test('catch-up offers give the total, and what the successor lacks of it', async () => {
  const { call, play, award, ash, ready } = await twoGrunts();
  await play(1);
  await award(7);
  const successorId = await ready('Di');
  await play(2);
  await award(2);
  const { catchUp } = await call('replacements/choices', { characterId: ash, successorId });
  expect(catchUp[0]).toEqual({ name: 'All that they earned', total: 9, amount: 7 });
});
