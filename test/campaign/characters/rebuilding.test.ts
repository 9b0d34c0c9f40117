import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';
import { newPilot, twoGrunts } from '#test/support/two-grunts.ts';

async function correctOpening(call, holderId, currency, amount) {
  const { rows } = await call('ledger/list', { holderId, currency });
  await call('ledger/correct', {
    id: rows.find(({ kind }) => kind === 'opening').id,
    amount,
    reason: 'Agreed',
  });
}

test('a rebuild keeps corrected opening balances, and a new template brings its own', async () => {
  const { call, ready, ash } = await twoGrunts();
  const id = await ready('Cy', 'smuggler');
  await correctOpening(call, id, 'money', 1500_00);
  await correctOpening(call, id, 'debt', 20_000_00);
  await call('characters/reopen', { id });
  await call('characters/finish', { id });
  expect(await call('ledger/balances', { holderId: id })).toMatchObject({ money: 1500_00, debt: 20_000_00 });

  await call('characters/reopen', { id });
  await call('characters/setTemplate', { id, templateId: 'grunt' });
  await call('characters/finish', { id, override: 'Agreed' });
  const { money } = await call('ledger/balances', { holderId: ash });
  expect(await call('ledger/balances', { holderId: id })).toMatchObject({ money, debt: 0 });
});

test('a rebuild moves corrected points by what it spends', async () => {
  const { call } = await newCampaign('helicopters');
  const id = await newPilot(call);
  await correctOpening(call, id, 'points', 5);
  await call('characters/reopen', { id });
  await call('characters/setRating', { id, ratingId: 'wits', to: '9' });
  await call('characters/finish', { id });
  expect(await tableOf(call).balances([id])).toEqual([3]);
});

test('a rebuild counts the advances on top of it, and the points that they cost', async () => {
  const { call } = await newCampaign('helicopters');
  const id = await newPilot(call);
  for (let pip = 0; pip < 3; pip++)
    await call('advances/buy', { characterId: id, target: { kind: 'rating', id: 'wits' } });
  await call('characters/reopen', { id });
  expect((await call('characters/builder', { id })).review.problems).toEqual([]);
  await call('characters/setRating', { id, ratingId: 'wits', to: '10' });

  const problems = [
    'With the advances bought since: Wits cannot pass 10.',
    'With what Ash has spent since, that leaves them 3 CP short.',
  ];
  expect((await call('characters/builder', { id })).review.problems).toEqual(problems);
  await expect(call('characters/finish', { id })).rejects.toThrow(problems.join(' '));
});

test('a rebuild with no edit writes nothing, and asks about no rule again', async () => {
  const { call, workspace } = await newCampaign('helicopters');
  const { id } = await call('characters/create', { name: 'Ash', templateId: 'pilot' });
  await call('characters/finish', { id, override: 'No trait yet' });
  const rows = () => workspace.file.all('SELECT id FROM ledger UNION ALL SELECT id FROM overrides');
  const before = rows();
  await call('characters/reopen', { id });
  await call('characters/finish', { id });
  expect(rows()).toEqual(before);
});

test('a skill typed in at its attribute’s value is learnt like one left blank', async () => {
  const { veteran, get } = await twoGrunts();
  for (const ratings of [{ dexterity: '3D' }, { dexterity: '3D', dodge: '3D' }]) {
    const { offers } = await get(await veteran('Vet', { ratings }));
    expect(offers.find(({ target }) => target.id === 'dodge').label).toBe('Dodge 3D → 4D');
  }
});

test('a duplicate has nothing that was on loan, and joins the party when it is made', async () => {
  const { call } = await newCampaign('x-corps');
  const { gear, play, get } = tableOf(call);
  const { id } = await call('characters/createReady', { name: 'Ash', templateId: 'survivor' });
  const owned = await gear(id);
  const session = await play(1);
  await call('equipment/issue', { holderId: id, itemId: 'machine-gun' });
  const copy = await call('characters/duplicate', { id });
  expect(await gear(copy.id)).toEqual(owned);
  expect((await get(copy.id)).joinedAfter).toBe(session.id);
});
