import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { heavyGearParty, tableOf } from '#test/support/party.ts';

test('an award raises each balance by the same amount, whatever has been spent', async () => {
  const { call, play, award, balances, ada, bo, cy } = await heavyGearParty();
  await play(1);
  await award(6);
  await call('advances/buy', { characterId: ada, target: { kind: 'rating', id: 'gunnery' } });
  await award(3, {
    bonuses: [
      { holderId: bo, currency: 'points', amount: 1, reason: 'Held the bridge' },
      { holderId: 0, currency: 'money', amount: 500_00, reason: 'Salvage' },
    ],
  });
  expect(await balances([ada, bo, cy])).toEqual([6 - 5 + 3, 10, 9]);
  expect(await balances([0], 'money')).toEqual([500_00]);
});

test.each([
  ['nothing', 0],
  ['half', 2],
  ['full', 5],
])('under the rule "%s", an absentee gets %i of 1 + 1 + 3 points', async (rule, share) => {
  const { call, play, award, balances, ada, bo, cy } = await heavyGearParty();
  await call('awards/setAbsenceRule', { rule });
  await play(1, { attendance: [ada, cy] });
  for (const amount of [1, 1, 3]) await award(amount);
  expect(await balances([ada, bo])).toEqual([5, share]);
});

test('a late award counts in its own session, and passes over the dead and those who joined later', async () => {
  const { call, play, award, balances, veteran, ada, bo, cy } = await heavyGearParty();
  await call('awards/setAbsenceRule', { rule: 'full' });
  const first = await play(1);
  await call('characters/setStatus', { id: cy, status: 'dead' });
  const dee = await veteran('Dee');
  await play(2);
  await call('characters/setStatus', { id: bo, status: 'captured' });
  await award(4, { sessionId: first.id });
  expect(await balances([ada, bo, cy, dee])).toEqual([4, 4, 0, 0]);
  expect((await call('standings/character', { id: ada, after: 1 })).balances.points).toBe(4);
});

test('a latecomer gets their share, and a correction made by hand survives', async () => {
  const { call, play, award, balances, ada, bo } = await heavyGearParty();
  await call('awards/setAbsenceRule', { rule: 'half' });
  const { id } = await play(1, { attendance: [ada] });
  await award(6);
  const { everyone } = await call('awards/get', { sessionId: id });
  const { ledgerId } = everyone[0].shares.find(({ characterId }) => characterId === bo);
  await call('ledger/correct', { id: ledgerId, amount: 4, reason: 'Sent a letter' });
  await call('sessions/attend', { id, characterId: bo, present: true });
  expect(await balances([bo])).toEqual([6 + 1]);
});

test('a preview or a refused award changes nothing', async () => {
  const { call, play, award, workspace, ada } = await heavyGearParty();
  await expect(award(4)).rejects.toThrow('Awards belong to a session');
  await play(1);
  const planned = await call('sessions/create', {});
  const before = contentsOf(workspace);
  const everyone = [{ currency: 'points', amount: 4, reason: 'Teamwork' }];
  expect((await call('awards/preview', { everyone }))[ada]).toEqual({ points: 4 });
  await expect(award(4, { sessionId: planned.id })).rejects.toThrow('not been played yet');
  await expect(
    award(4, { bonuses: [{ holderId: ada, currency: 'guts', amount: 1, reason: 'Nerve' }] }),
  ).rejects.toThrow('not "guts"');
  await expect(call('awards/give', {})).rejects.toThrow('nothing to award');
  expect(contentsOf(workspace)).toEqual(before);
});

test('lifetime totals count awards, spent or not, and show who lags', async () => {
  const { call, play, award, ada, bo, cy } = await heavyGearParty();
  await play(1);
  await award(6, { bonuses: [{ holderId: ada, currency: 'points', amount: 1, reason: 'Duel' }] });
  await call('advances/buy', { characterId: ada, target: { kind: 'rating', id: 'gunnery' } });
  await play(2, { attendance: [ada, cy] });
  await award(5);
  expect((await call('awards/lifetime', { currency: 'points' })).totals).toMatchObject([
    {
      id: ada,
      earned: 12,
      balance: 7,
      behind: 0,
      lags: false,
      steps: [
        [1, 7],
        [2, 12],
      ],
    },
    { id: bo, earned: 6, attended: 1, behind: 6, lags: true },
    { id: cy, earned: 11, attended: 2, behind: 1, lags: false },
  ]);
});

test('Star Smuggler’s crew draw their weekly pay from the purse', async () => {
  const { call } = await newCampaign('star-smuggler');
  const { veteran, balances } = tableOf(call);
  const crew = [
    await veteran('Nell', { templateId: 'doctor' }),
    await veteran('Yuri', { templateId: 'gunner' }),
  ];
  await call('ledger/adjust', { holderId: 0, currency: 'money', amount: 60_00, reason: 'Cargo' });
  await call('awards/payWages', { periods: 2 });
  // A doctor draws 10 a week and a gunner 15.
  expect(await balances([0, ...crew], 'money')).toEqual([10_00, 20_00, 30_00]);
  await expect(call('awards/payWages', {})).rejects.toMatchObject({ kind: 'rule' });

  const { id: sessionId } = await call('sessions/create', {});
  const captain = await call('characters/create', { name: 'Duke', templateId: 'captain' });
  await call('characters/finish', { id: captain.id });
  const payer = async () => (await call('awards/get', { sessionId })).payroll.payerId;
  expect(await payer()).toBe(captain.id);
  await call('ledger/adjust', { holderId: 0, currency: 'money', amount: 15_00, reason: 'Cargo' });
  expect(await payer()).toBe(0);
});
