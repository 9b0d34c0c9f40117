import { expect, test, vi } from 'vitest';
import { finish, resultOf } from '#shared/work.ts';
import { newCampaign } from '#test/support/campaign.ts';

test('a write that fails forgets what was derived from its own changes, and nothing else', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const { file } = workspace;
  await call('players/create', { name: 'Sam' });
  const player = () => file.get('SELECT name FROM players').name;
  const notes = vi.fn(() => file.all('SELECT id FROM notes'));
  file.remember(notes);

  function rename() {
    file.run(`UPDATE players SET name = 'Priya'`);
    throw new Error(`No ${file.remember(player)}`);
  }
  expect(() => file.writing(() => finish(file.history.record('gm', resultOf(rename))))).toThrow('No Priya');

  expect(file.remember(player)).toBe('Sam');
  file.remember(notes);
  expect(notes).toHaveBeenCalledOnce();
});

test('what is remembered for one id is apart from another’s, and a rehearsal leaves no trace in it', async () => {
  const { call, workspace } = await newCampaign('heavy-gear');
  const { file } = workspace;
  const [sam, priya] = [
    await call('players/create', { name: 'Sam' }),
    await call('players/create', { name: 'Priya' }),
  ];
  const nameOf = (file, id) => file.get('SELECT name FROM players WHERE id = ?', id).name;
  const names = () => [sam, priya].map(({ id }) => file.remember(nameOf, id));
  file.remember(nameOf, sam.id);

  file.rehearse(() => {
    file.run(`UPDATE players SET name = 'Nobody'`);
    expect(names()).toEqual(['Nobody', 'Nobody']);
  });
  expect(names()).toEqual(['Sam', 'Priya']);
  await call('players/edit', { id: priya.id, changes: { name: 'Pri' } });
  expect(names()).toEqual(['Sam', 'Pri']);
});
