import { expect, test } from 'vitest';
import { notes } from '#main/campaign/notebook/notes.ts';
import { contentsOf } from '#test/support/campaign.ts';
import { importingInto } from '#test/support/importing.ts';

/** Three bytes each, and so just over 5 MB. */
const TOO_LONG = '語'.repeat(1_666_667);

test('the limit on a text is in bytes, however the text arrives', async () => {
  const { call, bring, workspace } = await importingInto('open-d6');
  const { id } = await call('notes/create', { name: 'Mill' });
  const { id: sessionId } = await call('sessions/create', {});
  const before = contentsOf(workspace);
  for (const write of [
    () => bring({ 'a.md': TOO_LONG }, { as: 'handouts' }),
    () => call('notes/create', { name: 'Port', body: TOO_LONG }),
    () => call('notes/edit', { id, changes: { body: TOO_LONG } }),
    () => call('scenes/create', { sessionId, notes: TOO_LONG }),
  ])
    await expect(write()).rejects.toThrow('limit of 5 MB');
  expect(contentsOf(workspace)).toEqual(before);
});

test('a stored text that is past the limit can still be edited', async () => {
  const { call, workspace } = await importingInto('open-d6');
  const { id } = await call('notes/create', { name: 'Mill' });
  const body = `${' '.repeat(4_000_000)}${'語'.repeat(400_000)}`;
  workspace.file.run('UPDATE notes SET body = ? WHERE id = ?', body, id);
  await call('notes/edit', { id, changes: { body: body.slice(1) } });
  expect(notes.get(workspace.file, id).body.length).toBe(body.length - 1);
});

test('front matter of thousands of keys is kept whole', async () => {
  const { bring, workspace } = await importingInto('open-d6');
  const keys = Array.from({ length: 3000 }, (_, at) => `key${at}: v`);
  await bring({ 'a.md': `---\n${keys.join('\n')}\n---\nText` }, { as: 'notes' });
  expect(
    notes
      .all(workspace.file)
      .at(-1)
      .body.match(/key\d+: v/g),
  ).toEqual(keys);
});
