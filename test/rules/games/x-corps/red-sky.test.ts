import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';

const OPERATIVES = ['soldier', 'sniper', 'recon-specialist', 'field-doctor'];

test('never more than six of the truck patrol fight, and the rest replace the fallen', async () => {
  const { call } = await newCampaign('x-corps');
  const { ids } = await call('characters/copyReadyMade', { entryIds: OPERATIVES });
  const { id: missionId } = await call('missions/create', { name: 'Red Sky', team: ids });
  await call('support/issueKit', { missionId });
  const { id } = await call('encounters/create', { readyId: 'truck-patrol' });
  await call('fights/start', { id });
  const patrol = async () => (await call('fights/get', { id })).figures.filter(({ side }) => side === 1);
  const active = async () => (await patrol()).filter(({ status }) => status === 'active');
  expect([(await patrol()).length, (await active()).length]).toEqual([17, 6]);

  const seen = new Set();
  while (!(await call('fights/get', { id })).outcome) {
    const fighting = await active();
    expect(fighting.length).toBeLessThanOrEqual(6);
    for (const { who } of fighting) seen.add(who);
    await call('fights/play', { id, move: { kind: 'auto', until: 'turn' } });
  }
  expect(seen.size).toBeGreaterThan(6);
});

/** Chances at the river's two Boating checks. */
async function onTheRiver(ratings, untrained = 'free') {
  const { call, workspace } = await newCampaign('x-corps');
  await call('campaign/setHouseRule', { rule: 'untrained', choice: untrained });
  const attendance = [await tableOf(call).veteran('Ada', { ratings })];
  const { id: sessionId } = await call('sessions/create', { state: 'open', attendance });
  await call('adventures/add', { id: 'operation-red-sky' });
  const checks = workspace.file.all(`SELECT text FROM scene_checks WHERE text LIKE 'Boating%' ORDER BY id`);
  const tried = await Promise.all(checks.map(({ text }) => call('scenes/tryCheck', { sessionId, text })));
  return tried.map(({ outlook }) => (outlook.chances[0].chance * 100).toFixed(2));
}

test.each([
  ['Dexterity 4D, untrained', { dexterity: '4D' }, 'free'],
  ['Dexterity 4D, with the house rule for the untrained', { dexterity: '4D' }, 'penalty'],
  ['Boating 3D', { dexterity: '2D', boating: '3D' }, 'free'],
  ['Boating listed at Dexterity’s 3D', { dexterity: '3D', boating: '3D' }, 'penalty'],
])('%s steers the raft with 3D against 14 and 17', async (_, ratings, untrained) => {
  expect(await onTheRiver(ratings, untrained)).toEqual(['23.23', '9.21']);
});

test('the mission kit says what of it is ours', async () => {
  const { call } = await newCampaign('x-corps');
  const { id: missionId } = await call('missions/create', { name: 'Another night' });
  const { inferred, slots } = await call('support/kit', { missionId });
  expect(inferred).toMatch(/Red Sky alone.*other missions.*standard handgun.*too heavy/);
  const machineGun = slots.flatMap(({ choices }) => choices).find(({ id }) => id === 'machine-gun');
  expect(machineGun.objection).toContain('unofficial');
});
