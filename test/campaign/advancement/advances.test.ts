import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { newParty } from '#test/support/grunts.ts';

test.each(['history/undo', 'advances/refund'])('%s puts back both the points and the rating', async (way) => {
  const { call, grunt, playSession, buy, rating, points } = await newParty();
  const id = await grunt();
  await playSession(6);
  const before = await call('characters/get', { id });
  const advance = await buy(id, 'dodge');
  expect([await rating(id, 'dodge'), await points(id)]).toEqual(['6D', 1]);
  await call(way, way === 'history/undo' ? {} : advance);
  expect(await call('characters/get', { id })).toEqual(before);
});

test('an advance that is not affordable is marked so, and needs an override that shows the debt', async () => {
  const { call, grunt, playSession, buy, points } = await newParty();
  const id = await grunt();
  await playSession(4);
  const { offers } = await call('characters/get', { id });
  const offerFor = (ratingId) => offers.find(({ target }) => target.id === ratingId);
  expect([offerFor('melee'), offerFor('dodge')]).toMatchObject([
    { cost: 4, affordable: true },
    { cost: 5, affordable: false },
  ]);
  await expect(buy(id, 'dodge')).rejects.toThrow('That costs 5 CP, and Jayde has 4 CP.');
  await buy(id, 'dodge', { override: 'On credit' });
  expect(await points(id)).toBe(-1);
});

test('a house rule changes what is bought next, never what was bought or its refund', async () => {
  const { call, grunt, playSession, buy, rating, points } = await newParty();
  const id = await grunt();
  await playSession(6);
  const old = await buy(id, 'brawling-parry');
  const rule = (await call('campaign/get')).houseRules.find((each) => /new skill/i.test(each.name));
  await call('campaign/setHouseRule', { rule: rule.id, choice: rule.choices[1].id });
  await buy(id, 'melee-parry');
  expect([await rating(id, 'brawling-parry'), await rating(id, 'melee-parry')]).toEqual(['4D+2', '4D']);
  await call('advances/refund', old);
  expect([await rating(id, 'brawling-parry'), await points(id)]).toEqual(['3D+2', 3]);
});

test('an advance with a later one on top is refunded after it, and only once', async () => {
  const { call, grunt, playSession, buy, points } = await newParty();
  const id = await grunt();
  await playSession(11);
  const [first, second] = [await buy(id, 'dodge'), await buy(id, 'dodge')];
  await expect(call('advances/refund', first)).rejects.toMatchObject({ kind: 'rule' });
  await call('advances/refund', second);
  await call('advances/refund', first);
  await expect(call('advances/refund', first)).rejects.toThrow('already been refunded');
  expect(await points(id)).toBe(11);
});

test('a plan adds up each pip’s price, and counts sessions at the party’s rate', async () => {
  const { call, grunt, playSession } = await newParty();
  const characterId = await grunt();
  await grunt('Teo');
  await call('advances/setGoal', { characterId, ratingId: 'melee', to: '6D' });
  expect((await call('advances/plan', { characterId })).goals[0].sessionsAway).toBeNull();
  await playSession(3);
  await playSession(5);
  await call('advances/setGoal', { characterId, ratingId: 'dodge', to: '6D' });
  // 8 points in hand at 4 a session: 19 is 11 short, and 19 + 5 is 16 short.
  expect(await call('advances/plan', { characterId })).toMatchObject({
    rate: 4,
    total: 24,
    goals: [
      { label: 'Melee to 6D', prices: [4, 5, 5, 5], short: 11, sessionsAway: 3 },
      { label: 'Dodge to 6D', prices: [5], short: 16, sessionsAway: 4 },
    ],
  });
  expect(await call('overview/progress', { id: characterId })).toMatchObject({
    canAdvance: true,
    goal: { label: 'Melee to 6D' },
  });
});

test('buying off a disadvantage costs ten points a rank, and pays none', async () => {
  const { call } = await newCampaign('x-corps');
  const { id } = await call('characters/create', { name: 'Wen', veteran: true });
  const flaw = (await call('characters/builder', { id })).features.find(({ group }) =>
    /^disadv/i.test(group),
  );
  const subject = flaw.subjectPrompt ? 'Heights' : '';
  await call('characters/setFeature', { id, featureId: flaw.id, subject });
  await call('characters/finish', { id, opening: { points: 12 } });
  await call('advances/buy', { characterId: id, target: { kind: 'shed', id: flaw.id, subject } });
  expect(await call('characters/get', { id })).toMatchObject({
    balances: { points: 2 },
    sheet: { features: [] },
  });
});

test('Additional Fate brings its point of fate, and a refund takes it away', async () => {
  const { call } = await newCampaign('helicopters');
  const { id } = await call('characters/create', { name: 'Mei', features: [{ id: 'patrick' }] });
  await call('characters/finish', { id });
  const advance = await call('advances/buy', {
    characterId: id,
    target: { kind: 'feature', id: 'additional-fate' },
  });
  expect(await call('ledger/balances', { holderId: id })).toEqual({ points: 8, fate: 2 });
  await call('advances/refund', advance);
  expect(await call('ledger/balances', { holderId: id })).toEqual({ points: 9, fate: 1 });
});
