import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';

/** Two operatives, each with 5 points and 1 Guts. */
async function pair() {
  const { call } = await newCampaign('x-corps');
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['soldier', 'sniper'] });
  const spend = (outlayId, amounts, more) =>
    call('ledger/spend', {
      outlayId,
      shares: amounts.map((amount, at) => ({ characterId: ids[at], amount })),
      ...more,
    });
  return { call, ids, spend, balances: (currency) => tableOf(call).balances(ids, currency) };
}

test('a story element is shared, a row each, which can be corrected and undone', async () => {
  const { call, spend, balances } = await pair();
  const { ids } = await spend('story-element', [2, 1], { note: 'A bat under the bar' });
  expect(await balances()).toEqual([3, 4]);
  expect((await call('ledger/list', {})).rows[0]).toMatchObject({
    kind: 'spend',
    reason: 'Story element, shared: A bat under the bar',
  });
  await call('ledger/correct', { id: ids[0], amount: -1, reason: 'It was only one' });
  expect(await balances()).toEqual([4, 4]);
  await call('history/undo');
  await call('history/undo');
  expect(await balances()).toEqual([5, 5]);
});

test('nobody pays when one share is beyond its payer, unless the GM overrides it', async () => {
  const { spend, balances } = await pair();
  await expect(spend('story-element', [1, 6])).rejects.toThrow('Sniper has 5 CP');
  expect(await balances()).toEqual([5, 5]);
  await spend('story-element', [1, 6], { override: 'On credit' });
  expect(await balances()).toEqual([4, -1]);
});

test('a humiliation costs one character 1 Guts', async () => {
  const { spend, balances } = await pair();
  await expect(spend('humiliation', [2])).rejects.toThrow('costs one character 1 Guts');
  await expect(spend('humiliation', [1, 1])).rejects.toThrow('costs one character 1 Guts');
  await spend('humiliation', [1]);
  expect(await balances('guts')).toEqual([0, 1]);
});

test('a game offers only its own outlays', async () => {
  const { call } = await newCampaign('heavy-gear');
  const characterId = await tableOf(call).veteran('Ada', { opening: { points: 5 } });
  expect(await call('ledger/outlays')).toEqual([]);
  await expect(
    call('ledger/spend', { outlayId: 'story-element', shares: [{ characterId }] }),
  ).rejects.toThrow('nothing called');
});
