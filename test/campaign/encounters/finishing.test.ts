import { describe, expect, test } from 'vitest';
import { conditionChanges, conditionsOf, statusOf } from '#main/campaign/characters/conditions.ts';
import { runningFight, stateOf } from '#main/campaign/encounters/fights.ts';
import { vehicles } from '#main/campaign/vehicles/vehicles.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { library, setupOf, startedFight } from '#test/support/encounters.ts';
import { heavyGearParty } from '#test/support/party.ts';

const rovers = setupOf([{ from: 'party' }], [library('badlands-rover', { count: 3 })]);

/** The first figure, with ways to change it, and to take it out and add someone again as a new figure. */
async function fightOf(campaign, setup) {
  const fight = await startedFight(campaign, setup, { othersPlay: false, waitsFor: 'everyone' });
  let who = 0;
  const status = (status) => fight.edit({ kind: 'status', who, status });
  return {
    ...fight,
    status,
    set: (values) => fight.edit({ kind: 'figure', who, values }),
    async values() {
      const fields = await campaign.call('fights/figure', { id: fight.id, who });
      return Object.fromEntries(fields.map(({ id, value }) => [id, value]));
    },
    async rejoin(source) {
      await status('removed');
      await fight.play({ kind: 'reinforce', group: { side: 0, who: source } });
      who = (await fight.get()).figures.length - 1;
    },
  };
}

async function alone(gameId) {
  const campaign = await newCampaign(gameId);
  const { people } = await campaign.call('encounters/options');
  const [id] = (await campaign.call('characters/copyReadyMade', { entryIds: [people[0].id] })).ids;
  const source = { from: 'character', id };
  const fight = await fightOf(campaign, setupOf([source], [library(people.at(-1).id)]));
  return { ...campaign, file: campaign.workspace.file, id, source, fight };
}

describe.each([
  ['heavy-gear', { wound: 1 }, { wound: 4 }],
  ['x-corps', { wound: 2 }, { wound: 5 }],
  ['open-d6', { wound: 2 }, { wound: 5 }],
  ['helicopters', { hp: 1 }, { hp: 0 }],
  ['atz', { light: true }, { light: true }],
  ['star-smuggler', { hits: 1 }, { hits: 12 }],
])('in %s', (gameId, hurt, worst) => {
  test('a figure who rejoins is still hurt, and the sheet is marked once', async () => {
    const { fight, source, file, id } = await alone(gameId);
    await fight.set(hurt);
    await fight.rejoin(source);
    expect(await fight.values()).toMatchObject(hurt);
    await expect(fight.edit({ kind: 'status', who: 0, status: 'active' })).rejects.toThrow('has rejoined');
    expect(await fight.finish()).toHaveLength(1);
    expect(conditionChanges.where(file, 'characterId = ?', id)).toHaveLength(1);
  });

  test('the GM can spare a figure, whatever its wounds', async () => {
    const { fight, file, id } = await alone(gameId);
    await fight.set(worst);
    await fight.status('down');
    await fight.finish();
    expect(statusOf(file, id)).toBe('active');
  });

  test('a figure that the GM declares dead stays so, whatever its wounds', async () => {
    const { fight, file, id } = await alone(gameId);
    await fight.status('dead');
    await fight.set(worst);
    await fight.set(hurt);
    await fight.finish();
    expect(statusOf(file, id)).toBe('dead');
  });
});

test('in the evacuation, someone who is out of the fight is still so when carried off', async () => {
  const { fight, file, id } = await alone('atz');
  await fight.status('down');
  await fight.status('removed');
  await fight.finish();
  expect(conditionsOf(file, id).wounds).toBe('out');
});

test('shots before and after rejoining add up, and a wound healed afterwards never reaches the sheet', async () => {
  const campaign = await heavyGearParty();
  const fight = await fightOf(campaign, rovers);
  await fight.set({ wound: 2, loaded0: 10 });
  await fight.rejoin({ from: 'character', id: campaign.ada });
  expect(await fight.values()).toMatchObject({ wound: 2, loaded0: 10 });
  await fight.set({ wound: 0, loaded0: 7 });
  expect(await fight.finish()).toEqual([{ name: 'Ada', marks: [expect.stringMatching(/P9.* has 7 left/)] }]);
});

test('a vehicle keeps its damage under another figure', async () => {
  const campaign = await heavyGearParty();
  const [{ id }] = await campaign.call('vehicles/ofCharacter', { characterId: campaign.ada });
  const fight = await fightOf(campaign, setupOf([{ from: 'vehicle', id }], [library('badlands-rover')]));
  await fight.set({ dents: 1 });
  await fight.rejoin({ from: 'character', id: campaign.ada, mounted: true });
  expect(await fight.values()).toMatchObject({ dents: 1 });
  await fight.set({ dents: 2 });
  expect(await fight.finish()).toEqual([{ name: 'Ada', marks: [expect.stringContaining('is damaged')] }]);
  expect(vehicles.get(campaign.workspace.file, id).damage.light).toBe(2);
});

test('points spent before rejoining are gone, and are charged once', async () => {
  const campaign = await newCampaign('x-corps');
  const { call } = campaign;
  const [id] = (await call('characters/copyReadyMade', { entryIds: ['soldier'] })).ids;
  const fight = await fightOf(campaign, setupOf([{ from: 'character', id }], [library('criminal')]));
  const boost = (await fight.get()).question.boosts.find(({ effect }) => effect === 'die');
  const balance = async () => (await call('ledger/balances', { holderId: id }))[boost.currency];
  const before = await balance();
  await fight.roll({ total: 10, boost: { id: boost.id, count: 1 } });
  await fight.rejoin({ from: 'character', id });
  const { file } = campaign.workspace;
  expect(stateOf(file, runningFight(file, fight.id)).figures.at(-1).profile.purse[boost.currency]).toBe(
    before - 1,
  );
  await fight.finish();
  expect(await balance()).toBe(before - 1);
});

describe('between sessions', () => {
  async function wounded() {
    const campaign = await heavyGearParty();
    const last = await campaign.play(1);
    const next = await campaign.call('sessions/create', {});
    const fight = await fightOf(campaign, rovers);
    await fight.set({ wound: 1 });
    const lines = async ({ id }) => (await campaign.call('log/list', { sessionId: id })).length;
    return { ...campaign, last, next, fight, lines };
  }

  test('a fight says that it counts in the last one played', async () => {
    const { call, fight, last, next } = await wounded();
    expect((await fight.get()).countsIn).toMatchObject({
      sessionId: last.id,
      choices: [{ id: next.id }, { id: last.id }],
    });
    const said = await call('fights/previewFinish', { id: fight.id });
    expect(said.at(-1)).toEqual({
      name: 'Session 1',
      marks: [expect.stringContaining('the last one played')],
    });
    expect(await fight.finish()).toEqual(said);
  });

  test('the GM can count it in a planned one, which its preview leaves planned', async () => {
    const { call, workspace, fight, last, next, lines, ada } = await wounded();
    const input = { id: fight.id, sessionId: next.id };
    const before = contentsOf(workspace);
    const said = await call('fights/previewFinish', input);
    expect(contentsOf(workspace)).toEqual(before);
    expect(await call('fights/finish', input)).toEqual(said);
    expect([
      (await call('sessions/get', { id: next.id })).state,
      await lines(last),
      await lines(next),
    ]).toEqual(['open', 0, 3]);
    expect(conditionsOf(workspace.file, ada, 1).wounds).toBeUndefined();
  });
});

test('an abandoned fight leaves no line in the log', async () => {
  const campaign = await heavyGearParty();
  const { id: sessionId } = await campaign.call('sessions/create', { state: 'open' });
  const { id } = await fightOf(campaign, rovers);
  expect(await campaign.call('log/list', { sessionId })).toHaveLength(1);
  await campaign.call('fights/abandon', { id });
  expect(await campaign.call('log/list', { sessionId })).toEqual([]);
});
