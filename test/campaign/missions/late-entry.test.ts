import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { changesIn, tableOf, weekOf } from '#test/support/party.ts';

/** In Lantern's second session Ines spent one of her 2 fate and Ravi called two strikes. It ended there. */
async function lantern(outcome = 'won') {
  const { call } = await newCampaign('helicopters');
  const table = tableOf(call);
  const pilot = { templateId: 'pilot', features: [{ id: 'additional-fate' }], opening: { fate: 2 } };
  const [ines, ravi] = [await table.veteran('Ines', pilot), await table.veteran('Ravi', pilot)];
  const { id } = await call('missions/create', { name: 'Lantern' });
  const sessions = { earlier: (await table.play(2)).id, last: (await table.play(3)).id };
  const wrap = (sessionId, characterId, cells, more = {}) =>
    call('wrapUp/apply', { sessionId, rows: [{ characterId, cells }], ...more });
  await wrap(sessions.last, ines, { spent: 'fate' });
  await wrap(sessions.last, ravi, { supports: 'artillery 2' });
  await call('missions/end', { id, outcome });
  return {
    ...table,
    ...sessions,
    call,
    id,
    ines,
    ravi,
    wrap,
    fate: () => table.balances([ines, ravi], 'fate'),
    tab: () => call('retcons/get', { sessionId: sessions.last }),
    left: async (missionId) => (await call('support/allowance', { missionId })).left,
    requests: async () =>
      (await call('support/list')).map(({ state, missionName, calls }) => [state, missionName, calls.length]),
  };
}

test('a refill shrinks with the spending that it made good, and is not listed as spending', async () => {
  const { call, last, fate, tab } = await lantern();
  const { spending, refills } = await tab();
  expect([spending, refills]).toMatchObject([[{ amount: -1 }], [{ holder: 'Ines', amount: 1 }]]);
  const change = { kind: 'amount', ledgerId: spending[0].id, amount: 0 };
  await call('retcons/apply', { sessionId: last, change, reason: 'Misheard' });
  expect(await fate()).toEqual([2, 2]);
});

test.each(['earlier', 'last'])(
  'fate and a wound entered late for the %s session are made good',
  async (when) => {
    const { call, get, ravi, wrap, fate, tab, ...sessions } = await lantern();
    const [{ id: track, levels }] = (await call('campaign/get')).tracks;
    expect((await tab()).conditions).toEqual([]);
    await wrap(sessions[when], ravi, { spent: 'fate 2', wounds: levels[1].name });
    expect(await fate()).toEqual([2, 2]);
    expect((await get(ravi)).conditions[track]).toBe(levels[0].id);
    expect((await tab()).conditions.map(({ label }) => label)).toContain(levels[0].name);
    await call('characters/setCondition', { id: ravi, track, level: levels[1].id });
    expect((await get(ravi)).conditions[track]).toBe(levels[1].id);
  },
);

test('fate spent after the ending, or on a mission that took over in its session, stays spent', async () => {
  const { call, last, ines, ravi, wrap, fate } = await lantern();
  await call('ledger/adjust', { holderId: ines, currency: 'fate', amount: -1, reason: 'A dare' });
  await call('missions/start', { id: (await call('missions/create', { name: 'Sluice' })).id });
  await wrap(last, ravi, { spent: 'fate' });
  expect(await fate()).toEqual([1, 1]);
});

test('a refill that was corrected by hand keeps the difference', async () => {
  const { call, earlier, ines, wrap, fate, tab } = await lantern();
  await call('ledger/correct', { id: (await tab()).refills[0].id, amount: 0, reason: 'Cursed' });
  await wrap(earlier, ines, { spent: 'fate' });
  expect(await fate()).toEqual([1, 2]);
});

test('a strike entered after the ending comes from the request that had been on call', async () => {
  const { call, id, last, ravi, wrap, left, requests } = await lantern();
  const rows = [{ characterId: ravi, cells: { supports: 'artillery 2' } }];
  const { notes } = await call('wrapUp/preview', { sessionId: last, rows });
  expect(notes).toEqual(['Ravi uses Artillery (2 times).']);
  await wrap(last, ravi, { supports: 'artillery 1' });
  expect([await requests(), await left(id)]).toEqual([[['expired', 'Lantern', 3]], 1]);
});

test('a forgotten session’s support spares no later mission, and follows the session to its own', async () => {
  const { call, play, id, ravi, wrap, left, requests } = await lantern();
  const rows = [{ characterId: ravi, cells: { supports: 'cas 1' } }];
  const forgotten = await call('wrapUp/apply', { date: weekOf(1), rows, override: 'No mission yet' });
  const next = await call('missions/create', { name: 'Sluice' });
  await wrap((await play(4)).id, ravi, { supports: 'cas 1' });
  await call('sessions/edit', { id: forgotten.id, changes: { missionId: id } });
  expect([await left(id), await left(next.id)]).toEqual([0, 1]);
  expect(await requests()).toEqual([
    ['granted', 'Sluice', 1],
    ['expired', 'Lantern', 1],
    ['expired', 'Lantern', 2],
  ]);
});

test.each([
  ['won', 'lost', 2, 1],
  ['lost', 'won', 1, 2],
])('%s corrected to %s awards by the rule then in force', async (was, outcome, before, after) => {
  const { call, balances, id, ines } = await lantern(was);
  await call('campaign/setHouseRule', { rule: 'pointsPerMission', choice: '0' });
  const preview = await call('effects/preview', { name: 'missions/correctOutcome', input: { id, outcome } });
  expect(Object.values(changesIn(preview))).toEqual(Array(2).fill(`${before} CP → ${after} CP`));
  await call('missions/correctOutcome', { id, outcome });
  expect([await balances([ines]), (await call('missions/get', { id })).outcome]).toEqual([[after], outcome]);
  await expect(call('missions/correctOutcome', { id, outcome })).rejects.toThrow('already');
  await call('missions/correctOutcome', { id, outcome: was });
  expect(await balances([ines])).toEqual([before]);
});

test('a mission lists a share that was given after it ended', async () => {
  const { call, veteran, id, last } = await lantern('lost');
  await call('sessions/attend', { id: last, characterId: await veteran('Mei'), present: true });
  expect((await call('missions/get', { id })).awarded).toEqual([
    'Mission flown: 1 CP to Ines, Ravi and Mei.',
  ]);
});

test('an ended mission issues no standard kit, and lends one item only with a reason', async () => {
  const { call } = await newCampaign('x-corps');
  const characterId = await tableOf(call).veteran('Anke');
  const { id: missionId } = await call('missions/create', { name: 'Thaw' });
  await call('missions/end', { id: missionId, outcome: 'drawn' });
  await expect(call('support/issueKit', { missionId })).rejects.toThrow('Thaw has ended');
  const itemId = (await call('support/kit', { missionId })).slots[0].choices[0].id;
  await expect(call('support/request', { characterId, itemId, missionId, grant: true })).rejects.toThrow(
    'stays out until you recall it',
  );
});
