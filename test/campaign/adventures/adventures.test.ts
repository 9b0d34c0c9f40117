import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

const ADVENTURES = [
  ['x-corps', 'the-longest-night', 1],
  ['x-corps', 'operation-red-sky', 2],
  ['heavy-gear', 'the-glass-harvest', 1],
  ['helicopters', 'early-harvest', 1],
  ['atz', 'the-evacuation', 1],
  ['star-smuggler', 'the-boarding-action', 1],
];

async function scenesIn(call, sessionIds) {
  return (await Promise.all(sessionIds.map((sessionId) => call('scenes/plan', { sessionId })))).flat();
}

test.each(ADVENTURES)(
  '%s: %s is one undo step, and its checks and fights all run',
  async (gameId, id, count) => {
    const { call, workspace } = await newCampaign(gameId, { demo: true });
    const before = contentsOf(workspace);
    const { sessionIds } = await call('adventures/add', { id });
    expect(sessionIds).toHaveLength(count);
    await call('history/undo');
    expect(contentsOf(workspace)).toEqual(before);
    await call('history/redo');

    const scenes = await scenesIn(call, sessionIds);
    expect(scenes[0].handouts).toMatchObject([{ style: 'briefing', shared: false }]);
    for (const scene of scenes) {
      expect(scene.tables.map((table) => table.id)).toEqual(scene.tableIds);
      for (const check of scene.checks) {
        expect(check.problem, check.text).toBeNull();
        const attempts = await call('scenes/rollCheck', { id: check.id, anyway: true });
        expect(attempts.length).toBeGreaterThan(0);
        await call('history/undo');
      }
      for (const encounterId of scene.encounterIds) {
        await call('fights/start', { id: encounterId, override: 'All at once' });
        await call('fights/play', { id: encounterId, move: { kind: 'auto', until: 'round' } });
      }
    }
  },
);

test('Red Sky can be added before there is a party, and added again with the same cast', async () => {
  const { call } = await newCampaign('x-corps');
  const { sessionIds } = await call('adventures/add', { id: 'operation-red-sky' });
  const scenes = await scenesIn(call, sessionIds);
  expect(scenes.flatMap(({ checks }) => checks).filter(({ problem }) => problem)).toEqual([]);
  expect(scenes.filter(({ path }) => path).map(({ number }) => number)).toEqual([
    '4a',
    '4b',
    '4c',
    '4d',
    '4e',
  ]);
  const cast = await call('characters/list');
  await call('adventures/add', { id: 'operation-red-sky' });
  expect(await call('characters/list')).toEqual(cast);
});

test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
  '%s has a half-page primer',
  async (gameId) => {
    const { call } = await newCampaign(gameId);
    const [primer] = (await call('adventures/list')).primers;
    expect(primer.body.split(/\s+/).length).toBeGreaterThan(120);
    expect(primer.body.split(/\s+/).length).toBeLessThan(260);
    const { id } = await call('adventures/addPrimer', { id: primer.id });
    expect((await call('adventures/list')).primers[0].noteId).toBe(id);
    expect(await call('timeline/list')).toHaveLength(gameId === 'heavy-gear' ? 4 : 0);
  },
);

test('an adventure fills a session that was planned and left blank', async () => {
  const { call } = await newCampaign('x-corps');
  const { id } = await call('sessions/create', {});
  const { sessionIds } = await call('adventures/add', { id: 'operation-red-sky' });
  expect(sessionIds[0]).toBe(id);
  expect(await call('sessions/list')).toHaveLength(2);
});

test('the demo party may win or lose the finale of The Glass Harvest', async () => {
  const { call } = await newCampaign('heavy-gear', { demo: true });
  const { id } = await call('encounters/create', { readyId: 'causeway-gears' });
  const { winRate } = await call('forecast/run', { id, runs: 200, workers: 1 });
  expect(winRate).toBeGreaterThan(0.45);
  expect(winRate).toBeLessThan(0.85);
});
