import { describe, expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { newCompany } from '#test/support/company.ts';
import { changesIn } from '#test/support/party.ts';

const ace = { features: [{ id: 'ace-combat-air-channel' }] };

async function flight(...builds) {
  const party = await newCompany('helicopters');
  const pilots = [];
  for (const build of builds) pilots.push(await party.join(`Pilot ${pilots.length + 1}`, build));
  const { id: missionId } = await party.call('missions/create', { name: 'Lantern' });
  const allowance = () => party.call('support/allowance', { missionId });
  const grant = (supportId, more) =>
    party.call('support/request', { characterId: pilots[0], supportId, grant: true, ...more });
  const line = async ({ id }) => (await party.call('support/list')).find((request) => request.id === id);
  return { ...party, pilots, missionId, allowance, grant, line };
}

describe('a mission’s allowance', () => {
  test.each([
    [[{}, {}], 2],
    [[{}, ace], 4],
    [[ace, ace], 6],
  ])('for the flight %j is %i', async (builds, total) => {
    expect(await (await flight(...builds)).allowance()).toMatchObject({ total, left: total });
  });

  test('pays for each grant through the ledger, runs out, and is refunded when one is taken back', async () => {
    const { call, grant, allowance, missionId } = await flight({});
    const first = await grant('uav');
    await grant('cas');
    await expect(grant('sead')).rejects.toThrow('Lantern has no support left');
    await call('support/reopen', first);
    expect(await allowance()).toMatchObject({ total: 2, left: 1 });
    await call('support/adjustAllowance', { missionId, amount: 2, reason: 'The general is watching' });
    await call('support/delete', await grant('sead'));
    expect(await call('ledger/balances', { holderId: missionId })).toEqual({ support: 3 });
  });

  test.each([
    ['before', 0, 2],
    ['in', 1, 4],
  ])('after a death entered late, %s its first session', async (_, at, total) => {
    const { call, allowance, missionId, pilots } = await flight({}, ace);
    const played = [
      await call('sessions/create', { state: 'played', date: '2020-01-07', missionId: null }),
      await call('sessions/create', { state: 'played', date: '2020-01-14', missionId }),
    ];
    await call('characters/setStatus', { id: pilots[1], status: 'dead', sessionId: played[at].id });
    expect(await allowance()).toMatchObject({ total, left: total });
  });

  test('is shown first when deleting a pilot would change it', async () => {
    const { workspace, pilots } = await flight({}, ace);
    const remove = (id) => dispatch(workspace, { name: 'characters/delete', input: { id }, shown: [] });
    expect(await remove(pilots[0])).toMatchObject({ ok: true });
    expect(changesIn((await remove(pilots[1])).report)).toEqual({ 'Lantern: Supports left': '4 → 2' });
  });

  test('follows who is on the team', async () => {
    const { call, grant, allowance, missionId, pilots } = await flight({}, ace);
    await grant('uav');
    await call('missions/edit', { id: missionId, changes: { team: [pilots[0]] } });
    expect(await allowance()).toMatchObject({ shares: [{ amount: 2 }], left: 1 });
  });

  test('is the mission’s own', async () => {
    const { call, grant } = await flight({});
    await grant('uav');
    const { id: missionId } = await call('missions/create', { name: 'Sluice' });
    expect((await call('support/allowance', { missionId })).left).toBe(2);
    await expect(grant('cas', { missionId: null })).rejects.toThrow('belongs to no mission');
  });
});

describe('a Charisma roll for more', () => {
  test('starts at 2, is 1 harder for each one won, and is tried once by each', async () => {
    const { call, allowance, missionId, pilots } = await flight({}, {}, { ratings: { charisma: '2' } });
    const roll = (characterId, score) => call('support/plead', { missionId, characterId, score });
    expect(
      [await roll(pilots[0], 2), await roll(pilots[1], 2), await roll(pilots[2], 3)].map(({ won }) => won),
    ).toEqual([true, false, true]);
    expect(await allowance()).toMatchObject({ total: 4, plea: { difficulty: 4 } });
    await expect(roll(pilots[1], 2)).rejects.toThrow('has already rolled');
  });

  test('throws the pilot’s Charisma on the campaign’s dice', async () => {
    const { call, allowance, missionId, pilots } = await flight({ ratings: { charisma: '1' } });
    // One d10 makes two successes only on a 10.
    expect((await allowance()).plea.pleaders[0].chance).toBeCloseTo(0.1);
    const { score } = await call('support/plead', { missionId, characterId: pilots[0] });
    expect(JSON.stringify(await call('dice/recent'))).toContain('Pilot 1 · Charisma');
    expect((await allowance()).total).toBe(score === 2 ? 3 : 2);
  });

  test('that fate turns into a success afterwards wins its support', async () => {
    const { call, allowance, missionId, pilots } = await flight({ opening: { fate: 1 } });
    const { rollId } = await call('support/plead', { missionId, characterId: pilots[0], score: 1 });
    expect((await allowance()).total).toBe(2);
    await call('dice/spendAfter', { id: rollId, boost: 'fate' });
    expect((await allowance()).total).toBe(3);
  });
});

describe('the nine supports', () => {
  test.each([
    ['artillery', 4, 4, 4],
    ['cas', 2, 3, 3],
    ['interdictor', 2, 3, 3],
    ['sead', 1, 3, 3],
    ['kinetic', 3, 8, 8],
    ['particle-beam', 1, 3, 3],
    ['laser', 2, 3, 3],
    ['jammer', 1, 3, 7],
  ])(
    '%s gives %i uses; called in round 3 it arrives on %i and lasts through %i',
    async (supportId, uses, arrives, ends) => {
      const { call, grant, line } = await flight({});
      const request = await grant(supportId, { override: 'The admiral owes her' });
      expect((await call('support/use', { ...request, turn: 3 })).turns).toEqual({
        called: 3,
        arrives,
        ends,
      });
      for (let used = 1; used < uses; used++) await call('support/use', request);
      expect((await line(request)).state).toBe('used');
    },
  );

  test('a UAV stays for every round, but has only eight missiles', async () => {
    const { call, grant, line } = await flight({});
    const request = await grant('uav');
    for (let turn = 1; turn <= 8; turn++)
      await call('support/use', { ...request, turn, spent: { brilliant: 1 } });
    await expect(call('support/use', { ...request, spent: { brilliant: 1 } })).rejects.toThrow('has 0 left');
    expect(await line(request)).toMatchObject({ state: 'granted', usesLeft: null });
  });

  test('close air support does not rearm between passes', async () => {
    const { call, grant, line } = await flight({});
    const request = await grant('cas');
    await call('support/use', { ...request, spent: { heavy: 3 } });
    expect((await line(request)).stores.map(({ left }) => left)).toEqual([1, 4, 4]);
  });

  test('a particle beam needs the GM’s leave', async () => {
    await expect((await flight({})).grant('particle-beam')).rejects.toThrow('rarely released');
  });

  test('a pilot calls once a turn', async () => {
    const { call, grant, pilots } = await flight({}, {});
    const request = await grant('artillery');
    await call('support/use', { ...request, turn: 1 });
    await expect(call('support/use', { ...request, turn: 1 })).rejects.toThrow(
      'already called for support in round 1',
    );
    await call('support/use', { ...request, turn: 1, characterId: pilots[1] });
  });
});
