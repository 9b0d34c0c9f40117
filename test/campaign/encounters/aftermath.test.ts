import { expect, test } from 'vitest';
import { conditionsOf } from '#main/campaign/characters/conditions.ts';
import { vehicles } from '#main/campaign/vehicles/vehicles.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { library, setupOf, startedFight } from '#test/support/encounters.ts';
import { heavyGearParty } from '#test/support/party.ts';

const rovers = setupOf([{ from: 'party' }], [library('badlands-rover', { count: 3 })]);

test.each([
  ['injured', 0, 'injured'],
  ['injured', 2, 'critical'],
  ['critical', 1, 'critical'],
])('a sheet set to %s during a fight that deals %i wounds ends %s', async (level, wound, expected) => {
  const campaign = await heavyGearParty();
  const fight = await startedFight(campaign, rovers, { othersPlay: false });
  await campaign.call('characters/setCondition', { id: campaign.ada, track: 'wounds', level });
  await fight.edit({ kind: 'figure', who: 0, values: { wound } });
  await fight.finish();
  expect(conditionsOf(campaign.workspace.file, campaign.ada).wounds).toBe(expected);
});

test('two fights at once both leave their wounds and their shots', async () => {
  const campaign = await heavyGearParty();
  const first = await startedFight(campaign, rovers, { othersPlay: false });
  const second = await startedFight(campaign, rovers, { othersPlay: false, override: 'A flashback' });
  await first.edit({ kind: 'figure', who: 0, values: { wound: 1, loaded0: 11 } });
  await second.edit({ kind: 'figure', who: 0, values: { loaded0: 13 } });
  await first.finish();
  // A P9 holds 15.
  expect(await second.finish()).toEqual([{ name: 'Ada', marks: [expect.stringMatching(/P9.* has 9 left/)] }]);
  expect(conditionsOf(campaign.workspace.file, campaign.ada).wounds).toBe('injured');
});

test('damage and shots entered on a Gear’s sheet during a fight are kept', async () => {
  const campaign = await heavyGearParty();
  const { file } = campaign.workspace;
  const { id } = await campaign.call('vehicles/create', { modelId: 'jager', pilotId: campaign.ada });
  const setup = setupOf([{ from: 'vehicle', id }], [library('badlands-rover')]);
  const fight = await startedFight(campaign, setup, { othersPlay: false });
  await campaign.call('vehicles/setDamage', { id, track: 'light', steps: 2 });
  const mounts = vehicles.get(file, id).mounts.map((mount) => ({ ...mount, spent: 1, lost: true }));
  file.writing(() => vehicles.update(file, id, { mounts }));
  await fight.finish();
  expect(vehicles.get(file, id)).toMatchObject({ damage: { light: 2 }, mounts });
});

test('points spent both in the fight and on the sheet are said to be overdrawn', async () => {
  const campaign = await newCampaign('x-corps');
  const { call } = campaign;
  const [soldier] = (await call('characters/copyReadyMade', { entryIds: ['soldier'] })).ids;
  const setup = setupOf([{ from: 'character', id: soldier }], [library('criminal')]);
  const fight = await startedFight(campaign, setup, { waitsFor: 'everyone', othersPlay: false });
  const { id, currency, most } = (await fight.get()).question.boosts.find(({ effect }) => effect === 'die');
  await fight.roll({ total: 20, boost: { id, count: most } });
  await call('ledger/adjust', { holderId: soldier, currency, amount: -2, reason: 'A lucky find' });
  expect((await fight.finish())[0].marks).toEqual([expect.stringContaining('2 more than the sheet now has')]);
});

test.each(['by itself', 'in a scene'])('finishing a fight planned %s starts its session', async (how) => {
  const campaign = await heavyGearParty();
  const { call } = campaign;
  const last = await call('sessions/create', { state: 'played' });
  const { id: sessionId } = await call('sessions/create', {});
  const fight = await startedFight(campaign, rovers, { othersPlay: false });
  expect(await fight.get()).toMatchObject({ startsSession: null });
  if (how === 'by itself') await call('encounters/edit', { id: fight.id, changes: { sessionId } });
  else await call('scenes/create', { sessionId, encounterIds: [fight.id] });
  const { state, number } = await call('sessions/get', { id: sessionId });
  expect([state, (await fight.get()).startsSession]).toEqual(['planned', number]);

  await fight.finish();
  expect(await fight.get()).toMatchObject({ sessionId });
  expect(await call('sessions/get', { id: sessionId })).toMatchObject({ state: 'open' });
  expect(await call('log/list', { sessionId: last.id })).toEqual([]);
  await call('history/undo');
  expect(await call('sessions/get', { id: sessionId })).toMatchObject({ state: 'planned' });
});
