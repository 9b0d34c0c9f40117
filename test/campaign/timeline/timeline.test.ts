import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';

test('events keep the order that the GM gives them among the sessions, whatever their dates say', async () => {
  const { call } = await newCampaign('heavy-gear');
  const order = async () => (await call('timeline/list')).map((entry) => entry.name ?? entry.number);
  const first = await tableOf(call).play(1);
  const second = await tableOf(call).play(2);
  const flood = await call('timeline/add', { name: 'Flood', worldDate: 'The wet year' });
  await call('timeline/add', { name: 'Founding', worldDate: 'Zero', sessionId: null });
  await call('timeline/add', { name: 'Fire', sessionId: first.id });
  expect(await order()).toEqual(['Founding', 1, 'Fire', 2, 'Flood']);

  await call('timeline/move', { id: flood.id, direction: 'later' });
  await call('sessions/delete', { id: second.id });
  expect(await order()).toEqual(['Founding', 1, 'Fire', 'Flood']);
  await call('history/undo');
  for (let moves = 0; moves < 2; moves++) await call('timeline/move', { id: flood.id, direction: 'earlier' });
  expect(await order()).toEqual(['Founding', 1, 'Flood', 'Fire', 2]);
  for (let moves = 0; moves < 3; moves++) await call('timeline/move', { id: flood.id, direction: 'earlier' });
  expect(await order()).toEqual(['Flood', 'Founding', 1, 'Fire', 2]);
});
