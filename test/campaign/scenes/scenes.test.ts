import { expect, test } from 'vitest';
import { heavyGearParty, weekOf } from '#test/support/party.ts';

async function planned(...scenes) {
  const party = await heavyGearParty();
  const { call } = party;
  const { id: sessionId } = await call('sessions/create', { date: weekOf(1) });
  const ids = [];
  for (const scene of scenes) ids.push((await call('scenes/create', { sessionId, ...scene })).id);
  const plan = async (id = sessionId) =>
    (await call('scenes/plan', { sessionId: id })).map(
      ({ number, title, state }) => `${number} ${title} ${state}`,
    );
  const log = async () => (await call('log/list', { sessionId })).map(({ text }) => text);
  return { ...party, sessionId, ids, plan, log };
}

test('ticking a scene logs it and dismisses the other path, and unticking takes the line out', async () => {
  const { call, sessionId, ids, plan, log } = await planned(
    { title: 'Ridge', path: 'On foot' },
    { title: 'Rapids', path: 'By river' },
    { title: 'Falls', path: 'By river' },
    { title: 'Wreck' },
  );
  const tick = { id: ids[1], state: 'played' };
  await expect(call('scenes/setState', tick)).rejects.toThrow('Start session 1');
  await call('sessions/start', { id: sessionId });
  await call('scenes/setState', tick);
  expect(await plan()).toEqual([
    '1a Ridge dismissed',
    '1b Rapids played',
    '1c Falls planned',
    '2 Wreck planned',
  ]);
  expect(await log()).toEqual(['Rapids']);
  await call('scenes/setState', { ...tick, state: 'planned' });
  expect(await log()).toEqual([]);
  await call('scenes/takePath', { id: ids[0] });
  expect(await plan()).toEqual([
    '1a Ridge planned',
    '1b Rapids dismissed',
    '1c Falls dismissed',
    '2 Wreck planned',
  ]);
});

test('an alternative goes beside its scene, and scenes can be moved', async () => {
  const { call, ids, plan } = await planned({ title: 'Gate' }, { title: 'Hall' });
  await call('scenes/addAlternative', { id: ids[0] });
  await call('scenes/move', { id: ids[1], to: 0 });
  expect(await plan()).toEqual(['1 Hall planned', '2a Gate planned', '2b  planned']);
});

test('unplayed scenes and open threads carry into the next session, and dismissed ones do not', async () => {
  const { call, sessionId, ids, plan } = await planned(
    { title: 'Done' },
    { title: 'Left' },
    { title: 'Cut' },
  );
  await call('notes/create', { kind: 'thread', name: 'Who paid?' });
  await call('sessions/start', { id: sessionId });
  await call('scenes/setState', { id: ids[0], state: 'played' });
  await call('scenes/setState', { id: ids[2], state: 'dismissed' });
  const next = await call('sessions/create');
  await call('scenes/create', { sessionId: next.id, title: 'New' });
  expect(await plan(next.id)).toEqual(['1 New planned']);

  await call('sessions/end', { id: sessionId });
  expect(await plan(next.id)).toEqual(['1 Left planned', '2 New planned']);
  expect(await call('scenes/looseEnds', { sessionId: next.id })).toMatchObject({
    scenes: [{ name: 'Left' }],
    threads: [{ name: 'Who paid?' }],
  });
  await call('sessions/start', { id: next.id });
  await call('scenes/setState', { id: ids[1], state: 'played' });
  expect(await plan(next.id)).toEqual(['1 Left played', '2 New planned']);
  expect(await plan()).toEqual(['1 Done played', '2 Cut dismissed']);
});

test('a played scene’s rewards are due until they are given', async () => {
  const reward = (reason) => ({ currency: 'points', amount: 2, reason });
  const { call, sessionId, ids } = await planned(
    { rewards: [reward('Won')] },
    { rewards: [reward('Later')] },
  );
  await call('sessions/start', { id: sessionId });
  await call('scenes/setState', { id: ids[0], state: 'played' });
  expect(await call('scenes/rewards', { sessionId })).toEqual({
    earned: [reward('Won')],
    unplayed: [reward('Later')],
  });
  await call('awards/give', { everyone: [{ ...reward('Won'), amount: 3 }] });
  expect((await call('scenes/rewards', { sessionId })).earned).toEqual([]);
});

test('a clock fills, logs, shrinks and can be linked to, as can its scene', async () => {
  const { call, sessionId, ids, log } = await planned({ title: 'The gate' });
  const { id } = await call('clocks/create', { name: 'Alarm', segments: 4, sceneId: ids[0] });
  await call('sessions/start', { id: sessionId });
  await expect(call('clocks/fill', { id, filled: 5 })).rejects.toThrow('only 4 segments');
  await call('clocks/fill', { id, filled: 3 });
  await call('clocks/edit', { id, changes: { segments: 2 } });
  expect(await log()).toEqual(['Alarm: 3 of 4']);
  expect((await call('scenes/plan', { sessionId }))[0].clocks).toMatchObject([{ filled: 2, segments: 2 }]);

  await call('notes/create', { name: 'Plan', body: '[[The gate]] starts [[Alarm]].' });
  for (const key of [
    { kind: 'scene', id: ids[0] },
    { kind: 'clock', id },
  ])
    expect((await call('links/backlinks', key)).hits).toMatchObject([{ name: 'Plan' }]);
  await call('clocks/delete', { id });
  expect((await call('scenes/plan', { sessionId }))[0].clocks).toEqual([]);
});
