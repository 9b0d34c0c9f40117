import { expect, test } from 'vitest';
import { twoGrunts } from '#test/support/two-grunts.ts';

/** Bo missed session 1, in which everyone was awarded 6. */
async function missedByBo() {
  const table = await twoGrunts();
  const { id: sessionId } = await table.play(1, { attendance: [table.ash] });
  await table.award(6);
  const [{ id: awardId }] = (await table.call('awards/get', { sessionId })).everyone;
  const change = (amount, inSession = sessionId) =>
    table.amend(inSession, { kind: 'award', awardId, amount });
  return { ...table, sessionId, awardId, change };
}

test.each(['retired', 'dead', 'captured'])(
  'an absentee who is since %s shares in an amended award',
  async (status) => {
    const { mark, change, balances, ash, bo, award } = await missedByBo();
    await mark(bo, status);
    await change(8);
    await award(2);
    expect(await balances([ash, bo])).toEqual([10, 4]);
  },
);

test('a death put in an earlier session keeps what was given, which can still be amended', async () => {
  const { play, mark, change, balances, bo } = await missedByBo();
  await mark(bo, 'dead', { sessionId: (await play(0)).id });
  expect(await balances([bo])).toEqual([3]);
  await change(8);
  expect(await balances([bo])).toEqual([4]);
});

test.each([
  ['deleted', 'characters/delete', 'deleted/restore'],
  ['being rebuilt', 'characters/reopen', 'characters/finish'],
])('someone who was %s while an award was amended ends with its share', async (_, away, back) => {
  const { call, change, balances, bo } = await missedByBo();
  await call(away, { id: bo });
  await change(10);
  await call(back, { id: bo });
  expect(await balances([bo])).toEqual([5]);
});

test('marking someone dead by mistake costs them no award', async () => {
  const { mark, award, balances, ash } = await missedByBo();
  await mark(ash, 'dead');
  await award(2);
  await mark(ash, 'active');
  expect(await balances([ash])).toEqual([8]);
});

test('an award amended to nothing stays listed, and can be amended again', async () => {
  const { call, change, balances, ash, bo, sessionId } = await missedByBo();
  await change(0);
  expect((await call('retcons/get', { sessionId })).everyone).toMatchObject([{ amount: 0 }]);
  await change(4);
  expect(await balances([ash, bo])).toEqual([4, 2]);
});

test.each([
  ['the session before', 0],
  ['the first session, if there is none before', 2],
])('what a deleted session recorded is amended in %s', async (_, week) => {
  const { call, play, change, amend, balances, ash, bo, sessionId, awardId, rating } = await missedByBo();
  const dodge = await rating(ash, 'dodge');
  const advance = await call('advances/buy', { characterId: ash, target: { kind: 'rating', id: 'dodge' } });
  const other = await play(week);
  await call('sessions/delete', { id: sessionId });
  expect(await call('awards/get', { sessionId: other.id })).toMatchObject({
    everyone: [{ id: awardId }],
    totals: { [ash]: { points: 6 }, [bo]: { points: 3 } },
  });
  await amend(other.id, { kind: 'strikeAdvance', advanceId: advance.id });
  await change(4, other.id);
  expect(await balances([ash, bo])).toEqual([4, 2]);
  expect(await rating(ash, 'dodge')).toBe(dodge);
});

test('a mission’s award follows a session that is put in it afterwards', async () => {
  const { call, play, balances, ash, bo } = await twoGrunts();
  const forgotten = await play(1);
  const { id } = await call('missions/create', { name: 'Dam' });
  await play(2, { attendance: [ash] });
  await call('missions/end', {
    id,
    outcome: 'won',
    everyone: [{ currency: 'points', amount: 6, reason: 'Won' }],
  });
  expect(await balances([bo])).toEqual([3]);
  await call('sessions/edit', { id: forgotten.id, changes: { missionId: id } });
  expect(await balances([bo])).toEqual([6]);
  expect((await call('sessions/get', { id: forgotten.id })).awarded).toBe(true);
});
