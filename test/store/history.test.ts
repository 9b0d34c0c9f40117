import { expect, test } from 'vitest';
import { revisionOf } from '#shared/revision.ts';
import { dispatch } from '#main/api/dispatch.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { newParty } from '#test/support/grunts.ts';

const labels = async (call) => (await call('history/list')).map(({ label }) => label);

test('undo and redo survive a restart', async () => {
  const { call, grunt, workspace, path } = await newParty();
  const empty = contentsOf(workspace);
  await grunt();
  const full = contentsOf(workspace);
  await call('history/undo');
  await call('app/close');
  await call('app/open', { path });
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(empty);
  await expect(call('history/undo')).rejects.toThrow('nothing to undo');
  await call('history/goTo', { id: (await call('history/list'))[0].id });
  expect(contentsOf(workspace)).toEqual(full);
});

test('a new step drops what could be redone, but one that changes nothing does not', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('players/create', { name: 'Sam' });
  await call('players/create', { name: 'Priya' });
  await call('history/undo');
  await call('players/edit', { id, changes: { name: 'Sam' } });
  expect(await labels(call)).toEqual(['Add the player Priya', 'Add the player Sam']);
  await call('players/create', { name: 'Noor' });
  expect(await labels(call)).toEqual(['Add the player Noor', 'Add the player Sam']);
});

test('a run of typing is one step, and a stale edit never overwrites', async () => {
  const { call } = await newCampaign('heavy-gear');
  const { id } = await call('players/create', { name: 'Sam' });
  const type = (from, notes) => call('players/edit', { id, changes: { notes }, from: revisionOf(from) });
  await type('', 'Likes');
  await type('Likes', 'Likes duels');
  await expect(type('Likes', 'Likes tea')).rejects.toMatchObject({ kind: 'stale' });
  expect(await labels(call)).toEqual(['Edit Sam', 'Add the player Sam']);
  await call('history/undo');
  expect(await call('players/list')).toMatchObject([{ notes: '' }]);
});

test('a second campaign has nothing of the first, and refuses a call meant for it', async () => {
  const { call, workspace, path } = await newCampaign('heavy-gear');
  await call('players/create', { name: 'Sam' });
  const campaign = workspace.file.key;
  await call('app/create', { path: path.replace('test.muster', 'second.muster'), gameId: 'helicopters' });
  expect(
    await dispatch(workspace, { name: 'players/create', input: { name: 'Late' }, campaign }),
  ).toMatchObject({ ok: false });
  expect([await call('players/list'), await labels(call)]).toEqual([[], []]);
});

test('a query says what it read, so that a window knows which changes concern it', async () => {
  const { workspace } = await newCampaign('heavy-gear');
  const { read } = await dispatch(workspace, { name: 'players/list' });
  const { changed } = await dispatch(workspace, { name: 'players/create', input: { name: 'Sam' } });
  expect(read).toEqual(['players']);
  expect(changed).toContain('players');
});
