import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { newParty, ratingText } from '#test/support/grunts.ts';

const itemsOf = ({ file }, holderId) =>
  file
    .all('SELECT itemId FROM possessions WHERE holderId = ? AND NOT deleted', holderId)
    .map(({ itemId }) => itemId);

test('a finished character has their template’s kit for free, on top of its money and debts', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const { id } = await call('characters/create', { name: 'Idris', templateId: 'smuggler' });
  expect(itemsOf(workspace, id)).toEqual([]);
  await call('characters/finish', { id });
  expect(await call('ledger/balances', { holderId: id })).toEqual({ money: 200_000, debt: 2_500_000 });
  expect(itemsOf(workspace, id).length).toBeGreaterThan(2);
});

test('the builder keeps a running total, and stops a skill at +2D', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('characters/create', { name: 'Jayde', templateId: 'grunt' });
  await call('characters/setRating', { id, ratingId: 'dodge', to: 6 });
  const { review, moves } = await call('characters/builder', { id });
  expect(review.budgets[0].text).toBe('2D of 7D');
  expect(moves.dodge).toEqual({ lower: 3, raise: null });
  expect(moves.dexterity).toBeUndefined();
});

test('a draft over budget is refused untouched, and flagged once the GM overrides', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const { id } = await call('characters/create', {
    name: 'Jayde',
    templateId: 'grunt',
    ratings: { dodge: '6D+2' },
  });
  const before = contentsOf(workspace);
  await expect(call('characters/finish', { id })).rejects.toMatchObject({ kind: 'rule' });
  expect(contentsOf(workspace)).toEqual(before);
  await call('characters/finish', { id, override: 'An acrobat' });
  expect(await call('overrides/list', { subjectId: id })).toMatchObject([{ reason: 'An acrobat' }]);
});

test('a veteran is exactly as on paper, with no invented purchases', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const ratings = { gunnery: '7d+1', mechanical: '4D + 2' };
  const { id } = await call('characters/create', {
    name: 'Bruna',
    templateId: 'grunt',
    veteran: true,
    ratings,
  });
  await call('characters/finish', { id, opening: { points: 7 } });
  expect([await ratingText(call, id, 'gunnery'), await ratingText(call, id, 'pilot-gear')]).toEqual([
    '7D+1',
    '4D+2',
  ]);
  expect((await call('ledger/list', { holderId: id })).rows).toMatchObject([{ kind: 'opening', amount: 7 }]);
  expect(await call('advances/list', { characterId: id })).toEqual([]);
  expect(itemsOf(workspace, id)).toEqual([]);
});

test('a character is rebuilt freely until first played, and their opening rows follow', async () => {
  const { call, grunt, rating, playSession } = await newParty();
  const id = await grunt();
  await call('characters/reopen', { id });
  await call('characters/setTemplate', { id, templateId: 'noble' });
  await call('characters/finish', { id });
  // The Noble has Dexterity 3D and $2,000; the 2D put into Dodge stay there.
  expect(await rating(id, 'dodge')).toBe('5D');
  expect(await call('ledger/balances', { holderId: id })).toEqual({ money: 200_000 });
  await playSession(3);
  await expect(call('characters/reopen', { id })).rejects.toMatchObject({ kind: 'rule' });
});

test('more of a starting item joins its stack, and outlasts a change of template', async () => {
  const { call, grunt } = await newParty();
  const id = await grunt();
  const stacks = async () => (await call('equipment/get', { holderId: id })).stacks;
  const grenades = async () => (await stacks()).filter(({ item }) => /Fragmentation/.test(item.name));
  const [{ itemId }] = await grenades();
  await call('equipment/buy', { holderId: id, itemId, quantity: 2, price: 1000 });
  expect(await grenades()).toMatchObject([{ quantity: 5 }]);
  await call('characters/reopen', { id });
  await call('characters/setTemplate', { id, templateId: 'noble' });
  await call('characters/finish', { id });
  expect(await grenades()).toMatchObject([{ quantity: 2 }]);
  expect((await stacks()).map(({ itemId }) => itemId)).not.toContain('flak-vest');
});

test('kit that was sold is not given again by a rebuild, nor swapped for another without the GM’s say', async () => {
  const { call, grunt, workspace } = await newParty();
  const id = await grunt();
  const { stacks } = await call('equipment/get', { holderId: id });
  await call('equipment/sell', { id: stacks.find(({ itemId }) => itemId === 'flak-vest').id });
  await call('characters/reopen', { id });
  await call('characters/finish', { id });
  expect(itemsOf(workspace, id)).not.toContain('flak-vest');
  await call('characters/reopen', { id });
  await call('characters/setTemplate', { id, templateId: 'veteran-pilot' });
  await expect(call('characters/finish', { id })).rejects.toMatchObject({
    kind: 'rule',
    message: expect.stringContaining('no longer has Flak Vest'),
  });
});

test('a write-in skill is learnt like any other, and cannot then be removed', async () => {
  const { call, grunt, playSession, buy, rating, points } = await newParty();
  const id = await grunt();
  await playSession(5);
  const { ratingId } = await call('characters/addWriteIn', { id, name: 'Juggling', parent: 'dexterity' });
  await expect(call('characters/addWriteIn', { id, name: 'DODGE', parent: 'dexterity' })).rejects.toThrow(
    'already has',
  );
  await buy(id, ratingId);
  expect([await rating(id, ratingId), await points(id)]).toEqual(['4D+2', 2]);
  await expect(call('characters/removeWriteIn', { id, ratingId })).rejects.toThrow('is trained');
});

test('a duplicate stands as the original does, and then goes its own way', async () => {
  const { call, grunt, playSession, buy, rating, points, workspace } = await newParty();
  const id = await grunt();
  await playSession(12);
  await buy(id, 'dodge');
  const copy = (await call('characters/duplicate', { id })).id;
  expect([await rating(copy, 'dodge'), await points(copy)]).toEqual(['6D', 7]);
  expect(itemsOf(workspace, copy)).toEqual(itemsOf(workspace, id));
  await buy(copy, 'dodge');
  expect([await rating(id, 'dodge'), await points(id)]).toEqual(['6D', 7]);
});

test('a retired character keeps their points and gets no more', async () => {
  const { call, grunt, playSession, points } = await newParty();
  const [stays, goes] = [await grunt('Jayde'), await grunt('Teo')];
  await playSession(4);
  await call('characters/setStatus', { id: goes, status: 'retired' });
  await playSession(4);
  expect([await points(stays), await points(goes)]).toEqual([8, 4]);
});

test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
  'in %s the same seed rolls up the same NPCs, and everyone in the library opens',
  async (gameId) => {
    const rolled = async () => {
      const { call } = await newCampaign(gameId);
      const { ids } = await call('characters/quickNpc', { count: 3 });
      return { call, npcs: await Promise.all(ids.map((id) => call('characters/get', { id }))) };
    };
    const [first, second] = [await rolled(), await rolled()];
    expect(second.npcs).toEqual(first.npcs);
    expect(new Set(first.npcs.map(({ name }) => name)).size).toBe(3);

    const library = await first.call('characters/library');
    const { ids } = await first.call('characters/copyReadyMade', { entryIds: library.map(({ id }) => id) });
    const copies = await Promise.all(ids.map((id) => first.call('characters/get', { id })));
    expect(copies.map(({ name }) => name)).toEqual(library.map(({ name }) => name));
  },
);

test('a trait’s uses come back with each session', async () => {
  const { call } = await newCampaign('helicopters');
  const { id } = await call('characters/create', { name: 'Mei', features: [{ id: 'never-say-die' }] });
  await call('characters/finish', { id });
  const first = await call('sessions/create', { state: 'open' });
  await call('characters/setUses', { id, featureId: 'never-say-die', used: 1 });
  await expect(call('characters/setUses', { id, featureId: 'never-say-die', used: 2 })).rejects.toThrow(
    'no more uses',
  );
  expect((await call('characters/get', { id })).uses).toEqual({ 'never-say-die': 1 });
  await call('sessions/end', { id: first.id });
  await call('sessions/create', { state: 'open' });
  expect((await call('characters/get', { id })).uses).toEqual({});
});

test('a medic who cannot fail heals a wound by one level', async () => {
  const { call } = await newCampaign('x-corps');
  const { id } = await call('characters/create', {
    name: 'Osei',
    veteran: true,
    ratings: { medicine: '20D' },
  });
  await call('characters/finish', { id });
  await call('characters/setCondition', { id, track: 'wounds', level: 'incapacitated' });
  const treatment = (await call('characters/remedies', { id })).find(({ by }) => by === 'helper');
  expect(treatment).toMatchObject({ difficulty: 20, ratingId: 'medicine' });
  await call('characters/tryRemedy', { id, track: 'wounds', remedy: treatment.name, rollerId: id });
  expect((await call('characters/get', { id })).conditions.wounds).toMatch(/severe/);
});

test.each(['heavy-gear', 'x-corps', 'open-d6'])(
  'every template of %s makes a legal character, ready to play, with nothing unspent',
  async (gameId) => {
    const { call } = await newCampaign(gameId);
    for (const { id: templateId, name } of (await call('characters/templates')).templates) {
      const { id } = await call('characters/createReady', { name, templateId });
      expect((await call('characters/get', { id })).draft).toBe(false);
      const { review } = await call('characters/builder', { id });
      expect(review.budgets.at(-1).text, name).toBe('7D of 7D');
    }
  },
);

test('spending the rest keeps the player’s own choices, and stays within the limits', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('characters/create', { name: 'Jayde', templateId: 'grunt' });
  await call('characters/setRating', { id, ratingId: 'gambling', to: 6 });
  await call('characters/setRating', { id, ratingId: 'small-arms', to: 6 });
  await call('characters/spendAsSuggested', { id });
  const { review, moves } = await call('characters/builder', { id });
  expect(review).toMatchObject({ budgets: [{ text: '7D of 7D' }], problems: [] });
  expect(moves.gambling).toEqual({ lower: 3, raise: null });
});

test('the builder offers the aliens’ abilities to NPCs alone', async () => {
  const { call } = await newCampaign('x-corps');
  const offered = async (kind) => {
    const { id } = await call('characters/create', { name: 'Wen', kind });
    return (await call('characters/builder', { id })).features.map(({ name }) => name);
  };
  expect(await offered('pc')).not.toContain('Neural Net');
  expect(await offered('npc')).toContain('Neural Net');
});
