import { expect, test } from 'vitest';
import { dayOf } from '#shared/fields.ts';
import { weekOf } from '#test/support/party.ts';
import { twoGrunts } from '#test/support/two-grunts.ts';

test.each([
  ['unticked once it has started', [], [false]],
  ['ticked and unticked before it starts', [true, false], []],
])('someone made after a session was planned, and %s, is an absentee', async (_, before, after) => {
  const { call, ready, attend, award, balances, seats } = await twoGrunts();
  const { id } = await call('sessions/create', {});
  const cy = await ready('Cy');
  expect((await seats(id)).Cy).toBe('present');
  for (const present of before) await attend(id, cy, present);
  await call('sessions/start', { id });
  for (const present of after) await attend(id, cy, present);
  await award(6);
  expect((await seats(id)).Cy).toBe('absent');
  expect(await balances([cy])).toEqual([3]);
});

test('someone made during a session is in it until it has been paid for', async () => {
  const { call, ready, award, balances, seats, attend } = await twoGrunts();
  const { id } = await call('sessions/create', { state: 'open' });
  const cy = await ready('Cy');
  await award(6);
  const di = await ready('Di');
  expect(await seats(id)).toMatchObject({ Cy: 'present', Di: 'out' });
  expect(await balances([cy, di])).toEqual([6, 0]);
  await attend(id, di, true);
  expect(await balances([di])).toEqual([6]);
  await attend(id, di, false);
  expect(await balances([di])).toEqual([0]);
});

test('when someone joined can be corrected either way, and their shares follow', async () => {
  const { call, ready, play, award, balances, get, bo, seats } = await twoGrunts();
  const first = await play(1);
  await award(6);
  const second = await play(2);
  await award(4);
  const cy = await ready('Cy');
  expect((await get(cy)).joinedAfter).toBe(second.id);

  await call('characters/setJoined', { id: cy, afterSessionId: null });
  await call('characters/setJoined', { id: bo, afterSessionId: first.id });
  expect(await balances([cy, bo])).toEqual([3 + 2, 4]);
  expect(await seats(first.id)).toEqual({ Ash: 'present', Bo: 'out', Cy: 'absent' });
});

test('an NPC who becomes a player character gets nothing for the sessions that they were a guest in', async () => {
  const { call, play, award, balances, ash, bo, veteran } = await twoGrunts();
  const guide = await veteran('Guide', { kind: 'npc' });
  await play(1, { attendance: [ash, bo, guide] });
  await award(6);
  await call('replacements/apply', { characterId: ash, successorId: guide, status: 'dead' });
  await play(2);
  await award(4);
  expect(await balances([ash, guide])).toEqual([6, 4]);
});

async function replacedMidSession() {
  const table = await twoGrunts();
  const { call, ash, mark, ready } = table;
  const cy = await ready('Cy');
  const mission = await call('missions/create', { name: 'Dam', team: [ash, table.bo] });
  const open = await call('sessions/create', { state: 'open', attendance: [ash, table.bo] });
  const planned = await call('sessions/create', {});
  await mark(ash, 'dead');
  await call('replacements/apply', { characterId: ash, successorId: cy });
  return { ...table, cy, mission, open, planned };
}

test('a successor takes a seat in the session that is being played', async () => {
  const { award, balances, seats, open, ash, cy } = await replacedMidSession();
  await award(6);
  expect((await seats(open.id)).Cy).toBe('present');
  expect(await balances([ash, cy])).toEqual([0, 6]);
});

test('a death struck out gives back the place on the team and in planned sessions', async () => {
  const { call, amend, seats, open, planned, mission, ash } = await replacedMidSession();
  await call('sessions/end', { id: open.id });
  const [death] = (await call('retcons/get', { sessionId: open.id })).conditions;
  await amend(open.id, { kind: 'strikeCondition', changeId: death.id, handBack: true });
  await call('sessions/start', { id: planned.id });
  expect((await call('missions/get', { id: mission.id })).team).toContain(ash);
  expect((await seats(planned.id)).Ash).toBe('present');
});

test('the timeline has a death and a replacement at their session', async () => {
  const { call } = await replacedMidSession();
  const entries = await call('timeline/list');
  expect(entries.map(({ number, name }) => [number, name])).toEqual([
    [1, undefined],
    [1, 'Ash dies'],
    [1, 'Cy replaces Ash'],
    [2, undefined],
  ]);
});

test('a mission, its session and its team come out the same whichever is typed first', async () => {
  const { call, ready, mark, ash, bo } = await twoGrunts();
  await mark(ash, 'captured');
  const session = await call('sessions/create', {});
  const { id } = await call('missions/create', { name: 'Dam' });
  await call('missions/edit', { id, changes: { team: [] } });
  const cy = await ready('Cy');
  await mark(bo, 'captured');
  await mark(bo, 'active');
  await mark(ash, 'active');
  expect((await call('missions/get', { id })).team).toEqual([cy, ash]);
  expect(await call('sessions/get', { id: session.id })).toMatchObject({
    missionId: id,
    attendance: [bo, cy, ash],
  });
});

test('a session dated years ahead by a slip is pointed out, and does not date the next', async () => {
  const { call, press } = await twoGrunts();
  const slip = { date: '2162-03-01' };
  expect((await call('wrapUp/preview', slip)).notes).toEqual([expect.stringContaining('still to come')]);
  expect(await press('wrapUp/apply', slip)).toMatchObject({ kind: 'effects' });
  const { id } = await call('wrapUp/apply', slip);
  expect((await call('sessions/create', { state: 'open' })).date).toBe(dayOf(new Date()));
  expect((await call('sessions/create', {})).date < '2162').toBe(true);
  expect(await press('sessions/edit', { id, changes: { date: weekOf(1) } })).toMatchObject({ ok: true });
});

test('nothing counts in a session that is only planned', async () => {
  const { call, ash, mark } = await twoGrunts();
  const { id: sessionId } = await call('sessions/create', {});
  const gift = { holderId: ash, currency: 'points', amount: 5, reason: 'Early', sessionId };
  await expect(call('ledger/adjust', gift)).rejects.toThrow('not been played');
  await expect(mark(ash, 'dead', { sessionId })).rejects.toThrow('not been played');
});
