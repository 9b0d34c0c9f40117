import Database from 'better-sqlite3';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { games } from '#main/rules/games/index.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import { plainText } from '#shared/markdown/tree.ts';
import { newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { asFiles } from '#test/support/importing.ts';
import { MARKED_BODY, markedRelease } from '#test/support/marked-release.ts';
import { frozenBytes, openFrozen } from '#test/support/released.ts';

async function upgraded() {
  const { call, workspace } = await newCampaign('atz');
  const path = markedRelease();
  await call('app/open', { path });
  const list = () => call('newlyHidden/list');
  const find = async (words) => (await list()).find(({ text }) => text.includes(words));
  const { recordId: id } = await find('bridge');
  return { call, workspace, path, list, find, id, body: async () => (await call('notes/get', { id })).body };
}

test('an upgrade lists each passage that it hides, in any text of any record, and rewrites none', async () => {
  const { call, list, body } = await upgraded();
  expect((await list()).toSorted((a, b) => a.why.localeCompare(b.why))).toMatchObject([
    {
      why: 'it is in a “dm” callout',
      text: 'The bridge is mined.',
      place: expect.stringContaining('The mill'),
    },
    { why: 'it is labelled “GM”', text: 'really 300' },
    { why: 'it is under the heading “GM notes”', text: expect.stringContaining('The miller did it.') },
    { why: 'it opens with “GM Notes”', place: 'Item: Lamp', route: '/equipment?item=own-lamp' },
  ]);
  expect(await body()).toBe(MARKED_BODY);
  expect(await call('campaign/check')).toMatchObject({ problems: [], newlyHidden: await list() });
});

test('Reveal shows players that passage alone, lists what lay inside it, and can be undone', async () => {
  const { call, find, body, workspace } = await upgraded();
  await call('newlyHidden/reveal', { key: (await find('cursed')).key });
  expect(withoutSecrets(rulesOf(workspace.file).content.items.get('own-lamp').summary)).toBe(
    'Bright.\nGM Notes: it is cursed',
  );

  const { key } = await find('miller');
  await call('newlyHidden/reveal', { key });
  expect(withoutSecrets(await body()).replace(/\s+/g, ' ')).toBe('Open. ## GM notes The miller did it.');
  expect(await find('spade')).toMatchObject({ text: 'With a spade.' });
  await expect(call('newlyHidden/reveal', { key })).rejects.toThrow('settled already');
  await call('history/undo');
  expect([await body(), (await find('miller')).key]).toEqual([MARKED_BODY, key]);
});

test('what is settled, and what is written after the upgrade, is not listed on opening again', async () => {
  const { call, list, id, path } = await upgraded();
  await call('newlyHidden/keep', { keys: (await list()).map(({ key }) => key) });
  await call('notes/edit', { id, changes: { body: `> [!spoiler] New.\n\n${MARKED_BODY}` } });
  await call('app/open', { path });
  expect(await list()).toEqual([]);
});

test('the first release’s JSON export has its passages listed too', async () => {
  const exported = JSON.parse(frozenBytes('format-1/open-d6/export.json').toString());
  exported.tables.notes.find(({ deleted }) => !deleted).body = MARKED_BODY;
  const { call } = await newCampaign('open-d6');
  await call('import/run', { files: asFiles({ 'old.json': JSON.stringify(exported) }) });
  expect(await call('newlyHidden/list')).toHaveLength(2);
});

test.each(games.map(({ id }) => id))(
  '%s: nothing of the first release’s demo is newly hidden',
  async (gameId) => {
    const { call } = await openFrozen(`format-1/${gameId}/campaign.muster`);
    expect(await call('newlyHidden/list')).toEqual([]);
  },
);

test('the command line lists them, and still succeeds', async () => {
  const { status, stdout } = await muster('check', markedRelease());
  expect(status).toBe(0);
  expect(stdout).toContain('4 passages are newly hidden from players.');
  expect(stdout).toMatch(/The mill \(record \d+\), because it is in a “dm” callout: The bridge is mined\./);
});

test.each(['file', 'JSON export'])(
  'a link in an old %s whose words have become a bar is listed, and Reveal frees its words',
  async (source) => {
    const body =
      'At [[Orrin the Betrayer|Orrin’s house]], [[Orrin the Betrayer|a friend]] waits. %%[[Orrin the Betrayer|Orrin]]%%';
    const exported = JSON.parse(frozenBytes('format-1/open-d6/export.json').toString());
    const [letter, villain] = exported.tables.notes.filter(({ deleted }) => !deleted);
    Object.assign(letter, { body, shared: true });
    Object.assign(villain, { name: 'Orrin the Betrayer', shared: false });
    const { call } = await newCampaign('open-d6');
    if (source === 'file') {
      const path = join(scratchFolder(), 'old.muster');
      writeFileSync(path, frozenBytes('format-1/open-d6/campaign.muster'));
      const db = new Database(path);
      db.prepare('UPDATE notes SET body = ?, shared = 1 WHERE id = ?').run(body, letter.id);
      db.prepare('UPDATE notes SET name = ?, shared = 0 WHERE id = ?').run(villain.name, villain.id);
      db.close();
      await call('app/open', { path });
    } else await call('import/run', { files: asFiles({ 'old.json': JSON.stringify(exported) }) });

    const listed = await call('newlyHidden/list');
    expect(listed).toMatchObject([{ text: 'Orrin’s house', recordId: letter.id }]);
    await call('newlyHidden/reveal', { key: listed[0].key });
    const { view } = await call('notes/preview', { id: letter.id });
    expect(plainText(view.body).trim()).toBe('At Orrin’s house, a friend waits.');
    expect(await call('newlyHidden/list')).toEqual([]);
  },
);
