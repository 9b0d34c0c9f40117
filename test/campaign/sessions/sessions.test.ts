import { expect, test } from 'vitest';
import { heavyGearParty, weekOf } from '#test/support/party.ts';

const titles = async (call) =>
  (await call('sessions/list')).map(({ number, title }) => `${number} ${title}`).reverse();

test('a forgotten session takes its place by date, and planned ones stay last', async () => {
  const { call, play } = await heavyGearParty();
  await call('sessions/create', { title: 'postponed', date: weekOf(0) });
  await play(1, { title: 'first' });
  const third = await play(3, { title: 'third' });
  await play(2, { title: 'forgotten' });
  expect(await titles(call)).toEqual(['1 first', '2 forgotten', '3 third', '4 postponed']);
  await call('sessions/edit', { id: third.id, changes: { date: weekOf(0) } });
  expect(await titles(call)).toEqual(['1 third', '2 first', '3 forgotten', '4 postponed']);
});

test('deleting a session closes the gap, and its awards count in the session before', async () => {
  const { call, play, award, ada } = await heavyGearParty();
  const played = [];
  for (const number of [1, 2, 3]) {
    played.push(await play(number, { title: `week${number}` }));
    await award(number);
  }
  await call('sessions/delete', { id: played[1].id });
  expect(await titles(call)).toEqual(['1 week1', '2 week3']);
  const after = async (number) =>
    (await call('standings/character', { id: ada, after: number })).balances.points;
  expect([await after(1), await after(2)]).toEqual([1 + 2, 1 + 2 + 3]);
  await call('history/undo');
  expect([await after(1), await after(2)]).toEqual([1, 1 + 2]);
});

test('only one session is open, and only the latest can be reopened', async () => {
  const { call, play } = await heavyGearParty();
  const first = await play(1);
  const second = await call('sessions/create', { state: 'open' });
  await expect(call('sessions/create', { state: 'open' })).rejects.toThrow('Session 2 is still being played');
  await call('sessions/end', { id: second.id });
  await expect(call('sessions/start', { id: first.id })).rejects.toThrow('Only the latest session');
  expect((await call('sessions/start', { id: second.id })).state).toBe('open');
});

test('a planned session loses the fallen, gains newcomers and sets its mission going', async () => {
  const { call, veteran, ada, bo, cy } = await heavyGearParty();
  const mission = await call('missions/create', { name: 'Convoy' });
  const { id } = await call('sessions/create', {});
  await call('characters/setStatus', { id: bo, status: 'retired' });
  const dee = await veteran('Dee');
  expect(await call('sessions/start', { id })).toMatchObject({
    attendance: [ada, cy, dee],
    missionId: mission.id,
  });
  expect((await call('missions/get', { id: mission.id })).state).toBe('active');
});

test('a forgotten session is attended by the party as it was then', async () => {
  const { call, play, veteran, ada, bo, cy } = await heavyGearParty();
  await play(1);
  await play(3);
  await call('characters/setStatus', { id: cy, status: 'dead' });
  await veteran('Dee');
  await play(4);
  expect((await play(2)).attendance).toEqual([ada, bo, cy]);
});

test('a recap that starts from the log gives away no line that was not shared', async () => {
  const { call, play } = await heavyGearParty();
  const { id } = await play(1);
  await expect(call('sessions/recapFromLog', { id })).rejects.toThrow('nothing in the log');
  await call('log/add', { text: 'The convoy got through.', shared: true });
  await call('log/add', { text: 'A flare %%from Hale', shared: true });
  await call('log/add', { text: 'The driver\n\nis a spy.' });
  await call('sessions/recapFromLog', { id });
  expect((await call('sessions/get', { id })).recap).toBe(
    '- The convoy got through.\n- A flare\n\n> [!gm]\n> - A flare from Hale\n> - The driver is a spy.',
  );
});

test('a session lists the wounds, points and debts carried into it', async () => {
  const { call, play, ada, bo } = await heavyGearParty();
  await play(1);
  await call('awards/give', { bonuses: [{ holderId: ada, currency: 'points', amount: 9, reason: 'Duel' }] });
  await call('characters/setCondition', { id: bo, track: 'wounds', level: 'injured' });
  const { id } = await play(2);
  await call('characters/setCondition', { id: bo, track: 'wounds', level: 'healthy' });
  expect((await call('sessions/get', { id })).carriedOver.map(({ text }) => text)).toEqual([
    'Ada has 9 CP unspent',
    'Bo is still hurt: Injured',
    'Cy owes $25,000',
  ]);
});
