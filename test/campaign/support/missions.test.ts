import { describe, expect, test } from 'vitest';
import { openSession } from '#main/campaign/sessions/sessions.ts';
import { newCompany } from '#test/support/company.ts';

async function squadron(gameId = 'helicopters') {
  const party = await newCompany(gameId);
  const { call } = party;
  const mara = await party.join('Mara');
  return {
    ...party,
    mara,
    plan: async (name) => (await call('missions/create', { name })).id,
    async end(id) {
      // A mission's awards need a session.
      if (!openSession(party.workspace.file)) await call('sessions/create', { state: 'open' });
      return call('missions/end', { id, outcome: 'won' });
    },
    open: async () => (await call('sessions/create', { state: 'open' })).id,
    ask: (more) => call('support/request', { characterId: mara, supportId: 'artillery', ...more }),
    move: ({ id }, missionId, override) => call('support/edit', { id, changes: { missionId }, override }),
    line: async ({ id }) => (await call('support/list')).find((request) => request.id === id),
    left: (...ids) =>
      Promise.all(ids.map(async (missionId) => (await call('support/allowance', { missionId })).left)),
    log: async (sessionId) => (await call('log/list', { sessionId })).map(({ text }) => text),
  };
}

describe('a request’s mission', () => {
  test('can be planned after the request is made', async () => {
    const { call, ask, plan, left } = await squadron();
    const request = await ask();
    const missionId = await plan('Dam');
    expect(await call('support/list', { missionId })).toMatchObject([{ missionId, missionName: 'Dam' }]);
    await call('support/grant', request);
    expect(await left(missionId)).toEqual([1]);
  });

  test('pays, once, for a support that was granted before there was any', async () => {
    const { call, ask, plan, end, left, line } = await squadron();
    const request = await ask({ grant: true, override: 'No mission yet' });
    const dam = await plan('Dam');
    expect(await left(dam)).toEqual([1]);
    await end(dam);
    expect([await left(dam, await plan('Camp')), (await line(request)).state]).toEqual([[1, 2], 'expired']);
    expect(await call('ledger/balances', { holderId: dam })).toEqual({ support: 1 });
  });

  test.each(['a request', 'the wrap-up'])('is not the session’s ended one, for %s', async (how) => {
    const { call, ask, plan, open, end, left, mara } = await squadron();
    const dam = await plan('Dam');
    const sessionId = await open();
    await end(dam);
    const camp = await plan('Camp');
    if (how === 'a request') await ask({ sessionId, grant: true });
    else {
      await call('missions/start', { id: camp });
      await call('wrapUp/apply', {
        sessionId,
        rows: [{ characterId: mara, cells: { supports: 'Artillery' } }],
      });
    }
    expect(await left(dam, camp)).toEqual([2, 1]);
  });

  test('is not one that came after the session that it is entered late for', async () => {
    const { call, ask, plan, open, line } = await squadron();
    const { id: sessionId } = await call('sessions/create', { state: 'played', date: '2020-01-07' });
    await plan('Dam');
    await open();
    expect((await line(await ask({ sessionId }))).missionId).toBeNull();
  });

  test('is the ended one that a session was played for, when its use is entered late', async () => {
    const { call, ask, plan, left, mara: characterId } = await squadron();
    const dam = await plan('Dam');
    const { id: sessionId } = await call('sessions/create', { state: 'played', date: '2020-01-07' });
    await call('missions/end', { id: dam, outcome: 'won' });
    const camp = await plan('Camp');
    await call('wrapUp/apply', { sessionId, rows: [{ characterId, cells: { supports: 'artillery' } }] });
    await call('sessions/create', { state: 'open' });
    await ask({ sessionId, grant: true });
    expect(await left(dam, camp)).toEqual([0, 2]);
  });

  test('can be changed, which moves the charge and heeds the allowance', async () => {
    const { ask, plan, move, left } = await squadron();
    const [dam, camp] = [await plan('Dam'), await plan('Camp')];
    const [first, second] = [await ask({ grant: true }), await ask({ grant: true })];
    await ask({ missionId: camp, grant: true });
    await move(first, camp);
    await move(first, camp);
    expect(await left(dam, camp)).toEqual([1, 0]);
    await expect(move(second, camp)).rejects.toThrow('Camp has no support left');
    await expect(move(second, null)).rejects.toThrow('belongs to no mission');
    await move(second, null, 'A gift');
    expect(await left(dam, camp)).toEqual([2, 0]);
  });

  test('takes a requisition’s items with it, within the kit', async () => {
    const { call, plan, move, end, held, mara } = await squadron('x-corps');
    const [dam, camp] = [await plan('Dam'), await plan('Camp')];
    const draw = (missionId) =>
      call('support/request', { characterId: mara, itemId: 'shotgun', missionId, grant: true });
    await move(await draw(dam), camp);
    await expect(move(await draw(dam), camp)).rejects.toThrow('allows 1');
    await end(camp);
    expect(await held(mara)).toEqual({ shotgun: 1 });
  });

  test('gives way to the next while it is deleted', async () => {
    const { call, ask, plan, left, line } = await squadron();
    const [dam, camp] = [await plan('Dam'), await plan('Camp')];
    const [granted, waiting] = [await ask({ grant: true }), await ask()];
    await call('missions/delete', { id: dam });
    await call('support/grant', waiting);
    expect([await left(camp), (await line(granted)).missionName]).toEqual([[0], 'Camp']);
    await call('deleted/restore', { id: dam });
    expect(await left(dam, camp)).toEqual([1, 1]);
  });
});

test('an encounter joins a mission planned after it, unless it is kept outside any', async () => {
  const { call, plan, open, end } = await squadron();
  const add = async (more) => (await call('encounters/create', more)).id;
  const of = async (missionId) => (await call('encounters/list', { missionId })).map(({ id }) => id);
  const [early, apart] = [await add({}), await add({})];
  await call('encounters/edit', { id: apart, changes: { missionId: null } });
  const dam = await plan('Dam');
  expect(await of(dam)).toEqual([early]);
  const sessionId = await open();
  await end(dam);
  const camp = await plan('Camp');
  const late = await add({ sessionId });
  expect([await of(dam), await of(camp)]).toEqual([[early], [late]]);
});

test('the party takes over the requests of someone who was deleted', async () => {
  const { call, ask, held, line, mara } = await squadron('heavy-gear');
  const strike = await ask({ supportId: 'air-strike', grant: true });
  const armour = await ask({ supportId: undefined, itemId: 'turtleshell' });
  await call('characters/delete', { id: mara });
  await call('support/use', strike);
  await call('support/grant', armour);
  expect([(await line(strike)).calls[0].who, await held(0)]).toEqual(['The party', { turtleshell: 1 }]);
});

test('a grant made while preparing a session counts in the one being played', async () => {
  const { call, ask, plan, open, log, line } = await squadron();
  await plan('Dam');
  const now = await open();
  const { id: sessionId } = await call('sessions/create');
  const request = await ask({ sessionId, grant: true });
  expect([await log(now), (await line(request)).sessionNumber]).toEqual([
    ['Mara asked for Artillery: granted.'],
    2,
  ]);
});

describe('what is taken back', () => {
  test('leaves no line in the log', async () => {
    const { call, ask, plan, open, log } = await squadron();
    await plan('Dam');
    const sessionId = await open();
    const request = await ask();
    await call('support/refuse', { ...request, reason: 'No.' });
    await call('support/grant', request);
    await call('support/cancelCall', { id: (await call('support/use', request)).id });
    expect(await log(sessionId)).toEqual(['Mara asked for Artillery: granted.']);
    await call('support/reopen', request);
    expect([await log(sessionId), await call('deleted/list')]).toEqual([[], []]);
    await call('history/undo');
    expect(await log(sessionId)).toHaveLength(1);
  });

  test('by deleting comes back with its grant, its calls and its log lines', async () => {
    const { call, ask, plan, open, log, left, line } = await squadron();
    const dam = await plan('Dam');
    const sessionId = await open();
    const request = await ask({ grant: true });
    await call('support/use', request);
    const books = async () => [await line(request), await left(dam), await log(sessionId)];
    const before = await books();
    await call('support/delete', request);
    expect(await books()).toEqual([undefined, [2], []]);
    await call('deleted/restore', request);
    expect(await books()).toEqual(before);
  });

  test('by deleting comes back pending if the allowance has gone meanwhile', async () => {
    const { call, ask, plan, left, line } = await squadron();
    const dam = await plan('Dam');
    const request = await ask({ grant: true });
    await call('support/delete', request);
    await ask({ grant: true });
    await ask({ grant: true });
    await call('deleted/restore', request);
    expect([(await line(request)).state, await left(dam)]).toEqual(['pending', [0]]);
  });

  test('puts nothing on call for a mission that has ended', async () => {
    const { call, ask, plan, end, line } = await squadron();
    const dam = await plan('Dam');
    const request = await ask({ supportId: 'sead', grant: true });
    const { id } = await call('support/use', request);
    await end(dam);
    await call('support/cancelCall', { id });
    expect((await line(request)).state).toBe('expired');
  });

  test('was never held, even in an earlier session', async () => {
    const { call, ask, mara } = await squadron('heavy-gear');
    await call('sessions/create', { state: 'played', date: '2020-01-07' });
    const request = await ask({ supportId: undefined, itemId: 'turtleshell', grant: true });
    await call('sessions/create', { state: 'open' });
    await call('support/reopen', request);
    expect((await call('standings/character', { id: mara, after: 1 })).gear).toEqual([]);
  });
});

describe('one call a round', () => {
  test('starts afresh with each mission', async () => {
    const { call, ask, plan, open, end } = await squadron();
    await open();
    for (const name of ['Dam', 'Camp']) {
      const missionId = await plan(name);
      const request = await ask({ grant: true });
      await call('support/use', { ...request, turn: 1 });
      await expect(call('support/use', { ...request, turn: 1 })).rejects.toThrow('already called');
      await end(missionId);
    }
  });

  test('starts afresh with each fight', async () => {
    const { call, ask, plan } = await squadron();
    await plan('Dam');
    const request = await ask({ grant: true });
    const { id } = await call('encounters/create', { readyId: 'river-road' });
    for (let fought = 0; fought < 2; fought++) {
      await call('fights/start', { id, othersPlay: false });
      await call('support/use', { ...request, turn: 1 });
      await expect(call('support/use', { ...request, turn: 1 })).rejects.toThrow('already called');
      await call('fights/finish', { id });
    }
  });
});

describe('an ace on the team', () => {
  async function withAce() {
    const party = await squadron();
    const ace = await party.join('Wen', { features: [{ id: 'ace-combat-air-channel' }] });
    const kill = () => party.call('characters/setStatus', { id: ace, status: 'dead' });
    return { ...party, ace, kill, dam: await party.plan('Dam') };
  }

  test('adds nothing if dead before the mission starts', async () => {
    const { call, left, kill, dam } = await withAce();
    await kill();
    expect(await left(dam)).toEqual([2]);
    await call('missions/start', { id: dam });
    expect(await left(dam)).toEqual([2]);
  });

  test('counts as last finished while being rebuilt', async () => {
    const { call, left, ace, dam } = await withAce();
    await call('characters/reopen', { id: ace });
    await call('characters/setFeature', { id: ace, featureId: 'ace-combat-air-channel', rank: 0 });
    expect(await left(dam)).toEqual([4]);
  });

  test('who dies on the mission leaves it their supports, and rolls for no more', async () => {
    const { call, left, kill, ace, dam } = await withAce();
    await call('missions/start', { id: dam });
    await kill();
    expect(await left(dam)).toEqual([4]);
    await expect(call('support/plead', { missionId: dam, characterId: ace })).rejects.toThrow('not in play');
  });
});
