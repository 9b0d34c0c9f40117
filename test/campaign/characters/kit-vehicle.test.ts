import { expect, test } from 'vitest';
import { giveKit, possessionsOf, takeOwned } from '#main/campaign/equipment/possessions.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';

async function madeFrom(templateId, more = {}) {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('characters/createReady', { name: 'Ada', templateId, ...more });
  return {
    call,
    id,
    gear: () => tableOf(call).gear(id),
    garage: async () => (await call('vehicles/list')).map(({ name, pilot }) => `${name}: ${pilot}`),
    vehicleId: async () => (await call('vehicles/list'))[0].id,
    async rebuild(changes, finishing = {}) {
      await call('characters/reopen', { id });
      if (changes) await call('characters/setTemplate', { id, ...changes });
      await call('characters/finish', { id, ...finishing });
    },
  };
}

test.each([
  ['brash-duelist', ['Black Mamba: Ada']],
  ['gear-trainer', ['Jäger: Ada']],
  ['hardened-cop', ['Jaguar MP: Ada']],
  ['novice-rookie', ['Jäger: Ada']],
  ['veteran-pilot', ['Black Mamba: Ada']],
  ['noble', ['Personal Hovercar: Ada']],
  ['smuggler', ['VTOL Light Freighter: Ada']],
  ['grunt', []],
])('a %s starts with %j', async (templateId, vehicles) => {
  const { garage, gear } = await madeFrom(templateId);
  expect(await garage()).toEqual(vehicles);
  expect(Object.keys(await gear()).join()).not.toMatch(/hovercar|vtol/);
});

test('the Duelist’s Gear is the one chosen, with a Vibrorapier: difficulty 15, 2D, Armour −2D', async () => {
  const { call, garage, vehicleId } = await madeFrom('brash-duelist', { modelId: 'cheetah' });
  expect(await garage()).toEqual(['Cheetah: Ada']);
  const { weapons } = await call('vehicles/get', { id: await vehicleId() });
  const { cells } = weapons.find(({ name }) => name === 'Vibrorapier');
  expect(cells.slice(2).map(({ text }) => text)).toEqual(['2D', 'Melee, difficulty 15', 'Armour −2D']);
});

test('a fixed vehicle cannot be chosen', async () => {
  await expect(madeFrom('noble', { modelId: 'cheetah' })).rejects.toThrow('no vehicle to choose');
});

test('a rebuild with no edit and a duplicate hand out no second one, even once the first is gone', async () => {
  const { call, id, garage, rebuild, vehicleId } = await madeFrom('brash-duelist', { modelId: 'cheetah' });
  await call('vehicles/edit', { id: await vehicleId(), changes: { name: 'Spot' } });
  await rebuild();
  await rebuild(null, { withKit: true });
  const copy = await call('characters/duplicate', { id });
  await call('characters/reopen', copy);
  expect((await call('characters/builder', copy)).vehicle).toBeNull();
  await call('characters/finish', copy);
  expect(await garage()).toEqual(['Spot: Ada']);
  await call('vehicles/delete', { id: await vehicleId() });
  await rebuild();
  expect(await garage()).toEqual([]);
});

test('another template or design swaps it, and leaves what the GM added', async () => {
  const { call, id, garage, rebuild } = await madeFrom('novice-rookie');
  await call('vehicles/create', { modelId: 'iguana', pilotId: id });
  await rebuild({ templateId: 'novice-rookie', modelId: 'grizzly' });
  expect(await garage()).toEqual(['Iguana: Ada', 'Grizzly: Ada']);
  await rebuild({ templateId: 'hardened-cop' });
  expect(await garage()).toEqual(['Iguana: Ada', 'Jaguar MP: Ada']);
  await rebuild({ templateId: 'grunt' });
  expect(await garage()).toEqual(['Iguana: Ada']);
  await call('history/undo');
  expect(await garage()).toEqual(['Iguana: Ada', 'Jaguar MP: Ada']);
});

test('swapping a vehicle that has changed hands needs a reason, and leaves it with its pilot', async () => {
  const { call, id, garage, rebuild, vehicleId } = await madeFrom('novice-rookie');
  const { id: pilotId } = await call('characters/createReady', { name: 'Bo', templateId: 'grunt' });
  await call('vehicles/setPilot', { id: await vehicleId(), pilotId });
  await expect(rebuild({ templateId: 'hardened-cop' })).rejects.toThrow('Ada no longer has the Jäger');
  await call('characters/finish', { id, override: 'It was a gift' });
  expect(await garage()).toEqual(['Jäger: Bo', 'Jaguar MP: Ada']);
});

test('a veteran gets one only with the template’s kit', async () => {
  const { call } = await newCampaign('heavy-gear');
  for (const withKit of [false, true]) {
    const name = withKit ? 'With' : 'Without';
    const { id } = await call('characters/create', { name, templateId: 'noble', veteran: true });
    await call('characters/finish', { id, withKit });
  }
  expect((await call('vehicles/list')).map(({ pilot }) => pilot)).toEqual(['With']);
});

test.each([
  ['grunt', 'combat-knife', 'grunt-knife'],
  ['noble', 'personal-hovercar', null],
])('a %s with an older kit keeps its %s until the template changes', async (templateId, former, today) => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const { file } = workspace;
  const { id } = await call('characters/createReady', { name: 'Ada', templateId });
  file.writing(() => {
    if (today) takeOwned(file, id, { itemId: today, quantity: 1 });
    giveKit(file, id, [{ itemId: former, quantity: 1, worn: false }]);
  });
  const owned = () => possessionsOf(file, id).map(({ itemId }) => itemId);
  for (const next of [templateId, 'commander']) {
    expect(owned()).toContain(former);
    await call('characters/reopen', { id });
    await call('characters/setTemplate', { id, templateId: next });
    await call('characters/finish', { id });
  }
  expect(owned().sort()).toEqual(['military-uniform', 'paxton-p9']);
});
