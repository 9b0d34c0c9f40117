import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

test('a deleted note comes back whole, and what was done since stays', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('notes/create', { name: 'Baja', body: 'A ruined maglev station.' });
  const note = await call('notes/get', { id });
  await call('notes/delete', { id });
  await call('campaign/rename', { name: 'Much later' });
  expect(await call('deleted/list')).toEqual([{ id, noun: 'note', title: 'Baja' }]);

  await call('deleted/restore', { id });
  expect(await call('notes/get', { id })).toEqual(note);
  expect(await call('deleted/list')).toEqual([]);
  expect((await call('campaign/get')).name).toBe('Much later');
  await expect(call('deleted/restore', { id })).rejects.toThrow('not among the deleted');
});

test('a session that comes back takes its number again', async () => {
  const { call } = await newCampaign('heavy-gear');
  const first = await call('sessions/create', { date: '2027-01-01', state: 'played' });
  await call('sessions/create', { date: '2027-01-08', state: 'played' });
  await call('sessions/delete', { id: first.id });
  await call('deleted/restore', { id: first.id });
  expect((await call('sessions/list')).map(({ date, number }) => [date, number])).toEqual([
    ['2027-01-08', 2],
    ['2027-01-01', 1],
  ]);
});

test('an item that was used up cannot be brought back for free', async () => {
  const { call, workspace } = await newCampaign('heavy-gear', { demo: true });
  const { id } = workspace.file.get('SELECT id FROM possessions WHERE NOT deleted');
  workspace.file.run('UPDATE possessions SET deleted = 1 WHERE id = ?', id);
  await expect(call('deleted/restore', { id })).rejects.toThrow('not among the deleted');
});
