import { expect, test } from 'vitest';
import { vehicles } from '#main/campaign/vehicles/vehicles.ts';
import { newCompany } from '#test/support/company.ts';

/** A pilot and an armed gunship on a mission, with three sessions played. */
async function flight() {
  const { call, join, workspace } = await newCompany('helicopters');
  const pilotId = await join('Ash', { templateId: 'pilot' });
  const { id } = await call('vehicles/create', {
    modelId: 'gunship',
    pilotId,
    fittings: ['brilliant'],
  });
  const mission = await call('missions/create', { name: 'Dam' });
  const played = [];
  for (let count = 0; count < 3; count++)
    played.push((await call('sessions/create', { state: 'played' })).id);
  return {
    call,
    id,
    played,
    end: (session) => call('missions/end', { id: mission.id, outcome: 'won', sessionId: played[session] }),
    wrapUp: (session, cells) =>
      call('wrapUp/apply', { sessionId: played[session], rows: [{ characterId: pilotId, cells }] }),
    damageIn: async (session) =>
      (await call('retcons/get', { sessionId: played[session] })).damage.map(({ label }) => label),
    state() {
      const { damage, destroyed, mounts } = vehicles.get(workspace.file, id);
      return { lost: Object.values(damage)[0] ?? 0, fired: mounts[0].spent, destroyed };
    },
  };
}

test.each([
  [
    'by hand',
    async ({ call, id, played }) => {
      await call('vehicles/repair', { id, sessionId: played[1] });
      await call('vehicles/resupply', { id, sessionId: played[1] });
    },
  ],
  ['at the end of a mission', ({ end }) => end(1)],
])('damage and rounds entered late are put right by a later service %s', async (_, service) => {
  const first = ({ wrapUp }) => wrapUp(0, { wounds: 'hit 2', ammunition: 'brilliant 2' });
  const last = ({ wrapUp }) => wrapUp(2, { wounds: 'hit 1', ammunition: 'brilliant 1' });
  for (const steps of [
    [first, service, last],
    [service, last, first],
    [last, first, service],
  ]) {
    const sortie = await flight();
    for (const step of steps) await step(sortie);
    expect(sortie.state()).toEqual({ lost: 1, fired: 1, destroyed: false });
    expect(await sortie.damageIn(1)).toEqual(['Hit points lost, put right']);
  }
});

test('a repair of nothing is not listed among a session’s damage', async () => {
  const { end, damageIn } = await flight();
  await end(1);
  expect(await damageIn(1)).toEqual([]);
});

test('a vehicle that was destroyed since can be named in an earlier session’s grid', async () => {
  const { call, id, wrapUp, state } = await flight();
  await call('vehicles/destroy', { id });
  await wrapUp(0, { wounds: 'hit 1' });
  expect(state()).toMatchObject({ lost: 1, destroyed: true });
});
