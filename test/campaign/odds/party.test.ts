import { expect, test } from 'vitest';
import { games } from '#main/rules/games/index.ts';
import { newCampaign } from '#test/support/campaign.ts';

async function party() {
  const { call } = await newCampaign('heavy-gear');
  const ids = [];
  for (const [name, search] of [
    ['Jayde', '4D'],
    ['Teo', '3D'],
  ]) {
    const { id } = await call('characters/create', {
      name,
      templateId: 'brash-duelist',
      veteran: true,
      ratings: { search },
    });
    await call('characters/finish', { id });
    ids.push(id);
  }
  return { call, ids };
}

const [FOUR_DICE, THREE_DICE] = [575 / 1296, 20 / 216];

test('a sheet has each rating’s chance now and after its next advance', async () => {
  const { call, ids } = await party();
  const { search, perception } = await call('odds/sheet', { characterId: ids[0], difficulty: 15 });
  expect(search).toEqual({ now: expect.closeTo(FOUR_DICE, 12), next: expect.closeTo(721 / 1296, 12) });
  expect(perception).toEqual({ now: expect.closeTo(THREE_DICE, 12), next: null });
});

test('the party table marks the best, unless all are level', async () => {
  const { rows } = await (await party()).call('odds/party', { difficulty: 15 });
  const row = (id) => rows.find((each) => each.id === id);
  expect(['search', 'bargain'].map((id) => row(id).cells.map(({ best }) => best))).toEqual([
    [true, false],
    [false, false],
  ]);
  expect(row('search').anyone).toBeCloseTo(1 - (1 - FOUR_DICE) * (1 - THREE_DICE), 12);
});

test('an even chance for one of 4D and 3D is at 15', async () => {
  const { answers } = await (await party()).call('odds/difficultyFor', { ratingId: 'search' });
  expect(answers.find(({ way }) => way === 'anyone').difficulty).toBe(15);
});

test.each(games.map(({ id }) => id))(
  'everything on the sheets of the %s demo has odds and rolls',
  async (gameId) => {
    const { call } = await newCampaign(gameId, { demo: true });
    const { members } = await call('odds/party');
    const characterId = members[0].id;
    const pools = await call('odds/pools', { characterId });
    expect(pools).not.toEqual([]);
    for (const { pool } of pools)
      expect((await call('odds/check', { pool, characterId })).mean).not.toBeNaN();
    expect((await call('dice/roll', { pool: pools[0].pool, characterId })).result.outcome).not.toBeNull();
  },
);
