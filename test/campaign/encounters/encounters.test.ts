import { describe, expect, test } from 'vitest';
import { openFight } from '#main/campaign/encounters/opening.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { heavyGearParty } from '#test/support/party.ts';
import { library, setupOf } from '#test/support/encounters.ts';

async function membersOf({ call }, setup) {
  const { groups } = await call('encounters/get', await call('encounters/create', { setup }));
  return groups.map(({ members }) => members);
}

describe('who comes', () => {
  test('the party is whoever is at the table and alive, apart from those another group names', async () => {
    const campaign = await heavyGearParty();
    const { call, ada, bo, cy } = campaign;
    const setup = setupOf(
      [{ from: 'party' }],
      [
        { from: 'character', id: cy },
        { from: 'character', id: cy },
      ],
    );
    expect(await membersOf(campaign, setup)).toEqual([['Ada', 'Bo'], ['Cy'], []]);
    await call('sessions/create', { state: 'open', attendance: [bo, cy] });
    await call('characters/setStatus', { id: cy, status: 'dead' });
    expect(await membersOf(campaign, setup)).toEqual([['Bo'], [], []]);
    expect(await membersOf(campaign, setupOf([{ from: 'character', id: ada }], []))).toEqual([['Ada']]);
  });

  test('library figures of one name are numbered across groups', async () => {
    const rover = library('badlands-rover', { name: 'Rover' });
    const setup = setupOf([library('marksman', { name: 'Eye' })], [{ ...rover, count: 2 }, rover]);
    expect(await membersOf(await newCampaign('heavy-gear'), setup)).toEqual([
      ['Eye'],
      ['Rover 1', 'Rover 2'],
      ['Rover 3'],
    ]);
  });

  test('a pilot comes in their vehicle, once, and opening a variation changes nothing', async () => {
    const { call, workspace, ada } = await heavyGearParty();
    const gear = await call('vehicles/create', { modelId: 'jager', pilotId: ada });
    const { id } = await call('encounters/create', {
      setup: setupOf(
        [
          { from: 'party', mounted: true },
          { from: 'vehicle', id: gear.id },
        ],
        [library('gear-pilot', { modelId: 'iguana' })],
      ),
    });
    const encounter = await call('encounters/get', { id });
    const before = contentsOf(workspace);
    const { figures } = openFight(workspace.file, encounter);
    expect(figures.map(({ name, profile }) => [name, profile.vehicle?.modelId])).toEqual([
      ['Bo', undefined],
      ['Cy', 'vtol-freighter'],
      ['Ada', 'jager'],
      [expect.stringContaining('Iguana'), 'iguana'],
    ]);
    expect(contentsOf(workspace)).toEqual(before);
  });
});

test('a set-up that could never start is refused, and changes nothing', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const before = contentsOf(workspace);
  const rover = library('badlands-rover');
  const good = setupOf([rover], [rover]);
  for (const [setup, why] of [
    [setupOf([library('nobody')], []), /nothing called "nobody"/],
    [setupOf([library(null)], []), /needs a person, a vehicle or both/],
    [setupOf([{ ...rover, count: 600 }], [{ ...rover, count: 401 }]), /at most 1,000 figures/],
    [{ ...good, groups: [{ side: 2, who: rover }] }, /no side 3/],
    [{ ...good, values: { gap: -1 } }, /Starting range/],
    [{ ...good, sides: good.sides.map((side) => ({ ...side, tactic: 'sulk' })) }, /no tactic "sulk"/],
  ])
    await expect(call('encounters/create', { setup })).rejects.toThrow(why);
  await expect(call('encounters/create', { missionId: 999 })).rejects.toThrow(
    /mission is not in this campaign/,
  );
  expect(contentsOf(workspace)).toEqual(before);
});

test('an encounter is found by search, and says why it cannot start', async () => {
  const { call } = await heavyGearParty();
  const { id } = await call('encounters/create', { name: 'Bridge', notes: 'The sappers wait.' });
  expect(JSON.stringify(await call('search/find', { text: 'sappers' }))).toContain(`/encounters/${id}`);
  expect((await call('encounters/get', { id })).problem).toMatch(/nobody to fight/);
  await expect(call('fights/start', { id })).rejects.toThrow(/nobody to fight/);
});

test.each(games.map(({ id }) => id))(
  'every ready encounter of %s, and each in its demo, starts and plays a round',
  async (gameId) => {
    const { call, workspace } = await newCampaign(gameId, { demo: true });
    const inDemo = await call('encounters/list');
    expect(inDemo.length > 0).toBe(rulesOf(workspace.file).fight !== undefined);
    for (const { id: readyId } of await call('encounters/ready'))
      await call('encounters/create', { readyId });
    for (const { id, name } of await call('encounters/list')) {
      await call('fights/start', { id });
      if (!(await call('fights/get', { id })).outcome)
        await call('fights/play', { id, move: { kind: 'auto', until: 'round' } });
      expect((await call('fights/get', { id })).log.length, name).toBeGreaterThan(1);
      await call('fights/abandon', { id });
    }
  },
);

test('an encounter with no opposition is not forecast as a certain win', async () => {
  const { call } = await newCampaign('x-corps', { demo: true });
  const { id } = await call('encounters/create', { name: 'Quiet' });
  await expect(call('forecast/terms', { id })).rejects.toThrow('nobody to fight yet');
});

test('the list is newest first, can be cut short, and follows a rename', async () => {
  const { call } = await newCampaign('heavy-gear');
  const names = async (input) => (await call('encounters/list', input)).map(({ name }) => name);
  const { id } = await call('encounters/create', { name: 'Ambush' });
  await call('encounters/create', { name: 'Duel' });
  expect([await names({}), await names({ limit: 1 })]).toEqual([['Duel', 'Ambush'], ['Duel']]);
  await call('encounters/edit', { id, changes: { name: 'Raid' } });
  expect(await names({})).toEqual(['Duel', 'Raid']);
});
