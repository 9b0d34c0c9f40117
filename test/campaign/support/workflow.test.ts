import { describe, expect, test } from 'vitest';
import { expireMissionSupport } from '#main/campaign/support/workflow.ts';
import { contentsOf } from '#test/support/campaign.ts';
import { newCompany } from '#test/support/company.ts';

async function onMission(gameId) {
  const party = await newCompany(gameId);
  const [mara, wen] = [await party.join('Mara'), await party.join('Wen')];
  const { id: missionId } = await party.call('missions/create', { name: 'Raid' });
  const { id: sessionId } = await party.call('sessions/create', { state: 'open' });
  const ask = (wanted) => party.call('support/request', { characterId: mara, ...wanted });
  const line = async ({ id }) => (await party.call('support/list')).find((request) => request.id === id);
  return { ...party, mara, wen, missionId, sessionId, ask, line };
}

test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
  'in %s, a request goes from pending through granted to used, and each step can be undone',
  async (gameId) => {
    const { call, workspace, ask, line } = await onMission(gameId);
    const support = (await call('support/options')).supports.find(
      ({ uses, restriction }) => uses === 1 && !restriction,
    );
    const before = contentsOf(workspace);
    const request = await ask({ supportId: support.id });
    expect(await line(request)).toMatchObject({
      state: 'pending',
      who: 'Mara',
      sessionNumber: 1,
      missionName: 'Raid',
    });
    await expect(call('support/use', request)).rejects.toThrow('is pending');
    await call('support/grant', request);
    expect(await line(request)).toMatchObject({ state: 'granted', usesLeft: 1 });
    await call('support/use', request);
    expect(await line(request)).toMatchObject({ state: 'used', usesLeft: 0 });
    await expect(call('support/use', request)).rejects.toThrow('is used');
    for (let step = 0; step < 3; step++) await call('history/undo');
    expect(contentsOf(workspace)).toEqual(before);
  },
);

test('a refusal needs its reason, and goes in the session’s log', async () => {
  const { call, ask, line, sessionId } = await onMission('heavy-gear');
  const request = await ask({ what: 'A landship' });
  await expect(call('support/refuse', { ...request, reason: ' ' })).rejects.toThrow('cannot be empty');
  await call('support/refuse', { ...request, reason: 'No.' });
  expect(await line(request)).toMatchObject({ state: 'refused', reason: 'No.' });
  expect(JSON.stringify(await call('log/list', { sessionId }))).toContain(
    'Mara asked for A landship: refused. No.',
  );
});

test.each([{}, { what: 'Help', itemId: 'rope' }])('a request for %j is not for one thing', async (wanted) => {
  const { ask } = await onMission('heavy-gear');
  await expect(ask(wanted)).rejects.toThrow('Ask for one thing');
});

test('the GM’s own support keeps the uses that it was granted with, and a cancelled call comes back', async () => {
  const { call, ask, line } = await onMission('heavy-gear');
  const { id: supportId } = await call('support/define', { name: 'Mortars', uses: 2, delay: 3 });
  const request = await ask({ supportId, grant: true });
  await call('support/redefine', { supportId, changes: { uses: 9, withdrawn: true } });
  const { id, turns } = await call('support/use', { ...request, turn: 2 });
  expect([turns.arrives, (await line(request)).usesLeft]).toEqual([5, 1]);
  await expect(call('support/reopen', request)).rejects.toThrow('Cancel its calls first');
  await call('support/cancelCall', { id });
  expect((await line(request)).usesLeft).toBe(2);
});

test('a mission’s end expires what was waiting or on call, and nothing else', async () => {
  const { call, workspace, ask, line, missionId } = await onMission('heavy-gear');
  const requests = [
    await ask({ supportId: 'medevac' }),
    await ask({ supportId: 'fire-support', grant: true }),
    await ask({ supportId: 'air-strike', grant: true }),
    await ask({ itemId: 'turtleshell', grant: true }),
    await ask({ supportId: 'recovery', missionId: null }),
  ];
  await call('support/use', requests[2]);
  workspace.file.writing(() => expireMissionSupport(workspace.file, missionId));
  const states = (await Promise.all(requests.map(line))).map(({ state }) => state);
  expect(states).toEqual(['expired', 'expired', 'used', 'granted', 'pending']);
});

test('the next session lists what its mission still has waiting or on call', async () => {
  const { call, ask } = await onMission('heavy-gear');
  await ask({ supportId: 'medevac' });
  await ask({ supportId: 'fire-support', grant: true });
  await call('support/use', await ask({ supportId: 'air-strike', grant: true }));
  const { id: sessionId } = await call('sessions/create');
  expect((await call('support/list', { sessionId })).map(({ supportId }) => supportId)).toEqual([
    'medevac',
    'fire-support',
  ]);
});

test('the list can be searched, narrowed to a state and cut short', async () => {
  const { call, ask, wen } = await onMission('heavy-gear');
  await ask({ supportId: 'medevac', characterId: wen });
  await ask({ supportId: 'recovery', note: 'Łódź road', grant: true });
  const found = async (filter) => (await call('support/list', filter)).map(({ supportId }) => supportId);
  expect(
    await Promise.all([{ search: 'wen' }, { search: 'lodz' }, { state: 'granted' }, { limit: 1 }].map(found)),
  ).toEqual([['medevac'], ['recovery'], ['recovery'], ['medevac']]);
  expect(await call('support/counts')).toEqual({ pending: 1, granted: 1 });
});

describe('a requisition', () => {
  test('issues the item for nothing, and recalls it from whoever has it', async () => {
    const { call, ask, line, held, mara, wen } = await onMission('heavy-gear');
    const request = await ask({ itemId: 'turtleshell', quantity: 2 });
    expect(await held(mara)).toEqual({});
    await call('support/grant', request);
    const { stacks, money } = await call('equipment/get', { holderId: mara });
    expect([stacks, money]).toMatchObject([[{ source: 'issued', quantity: 2 }], 0]);
    await call('equipment/handOver', { id: stacks[0].id, quantity: 1, toId: wen });
    await call('support/expire', request);
    expect([await held(mara), await held(wen), (await line(request)).standing]).toEqual([{}, {}, 'recalled']);
  });

  test.each([
    ['equipment/lose', 'used'],
    ['equipment/recall', 'expired'],
  ])('after %s of its item, is %s', async (command, state) => {
    const { call, ask, line, mara } = await onMission('heavy-gear');
    const request = await ask({ itemId: 'frag-grenade', grant: true });
    await call(command, { id: (await call('equipment/get', { holderId: mara })).stacks[0].id });
    expect((await line(request)).state).toBe(state);
  });
});

describe('the X-Corps mission kit', () => {
  test('fills only empty slots, and the team’s gear once', async () => {
    const { call, ask, held, mara, wen, missionId } = await onMission('x-corps');
    await ask({ characterId: wen, itemId: 'sniper-rifle', grant: true });
    await call('support/issueKit', { missionId });
    await call('support/issueKit', { missionId });
    const each = { handgun: 1, 'spare-clip': 4, 'soft-vest': 1, 'first-aid-kit': 1, knife: 1, radio: 1 };
    expect(await held(mara)).toEqual({ ...each, 'assault-rifle': 1, transponder: 1, tracker: 1, raft: 1 });
    expect(await held(wen)).toEqual({ ...each, 'sniper-rifle': 1 });
  });

  test.each([
    [{ itemId: 'explosives', quantity: 2 }, null],
    [{ itemId: 'explosives', quantity: 3 }, 'allows 2'],
    [{ itemId: 'special-clip', quantity: 6 }, null],
    [{ itemId: 'shotgun' }, 'allows 1 under “Main gun”'],
    [{ itemId: 'raft' }, 'would give the team 2'],
    [{ itemId: 'sword' }, 'not part of the mission kit'],
  ])('on top of the standard kit, %j meets the objection: %s', async (wanted, problem) => {
    const { call, ask, line, wen, missionId } = await onMission('x-corps');
    await call('support/issueKit', { missionId });
    const request = await ask({ characterId: wen, ...wanted });
    if (problem) await expect(call('support/grant', request)).rejects.toThrow(problem);
    await call('support/grant', { ...request, override: 'The major agrees' });
    expect(await line(request)).toMatchObject({
      state: 'granted',
      overrides: problem ? ['The major agrees'] : [],
    });
  });

  test('points the commander to what is cumbersome, and a veto issues nothing', async () => {
    const { call, ask, line, held, mara } = await onMission('x-corps');
    const request = await ask({ itemId: 'machine-gun' });
    const { objection } = await line(request);
    expect(objection).toContain('Too heavy');
    await call('support/refuse', { ...request, reason: objection });
    expect(await held(mara)).toEqual({});
  });
});
