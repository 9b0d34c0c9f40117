import { expect, test } from 'vitest';
import { inlinesOf } from '#shared/markdown/tree.ts';
import { finish } from '#shared/work.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { png } from '#test/support/pictures.ts';

/** Imports a vault whose first note is `Towns/Walk.md`. */
async function vaultWith(walk, others = {}) {
  const { call, workspace } = await newCampaign('atz');
  const files = Object.entries({ 'Towns/Walk.md': walk, ...others }).map(([path, text]) => ({
    path,
    data: Buffer.from(text).toString('base64'),
  }));
  const { records } = await call('import/run', { files, as: 'notes' });
  const note = notes.all(workspace.file).find(({ name }) => name === 'Walk');
  return {
    call,
    note,
    remarks: records.find(({ name }) => name === 'Walk').remarks,
    exported: () => finish(exportOf(workspace.file, { as: 'markdown', players: false })),
  };
}

test('Markdown links come in as links to their notes, however the path is written', async () => {
  const { note } = await vaultWith(
    `[a](Inn%20(new).md) [b](<Long Street.md> "Title") [c](../River/Ford.md#The%20bank) [d](River/Ford.md)
[](Long%20Street) [e](https://example.org/a.md) \`f[0](g)\`

| [h](Ford.md) |`,
    { 'Towns/Inn (new).md': '', 'Long Street.md': '', 'River/Ford.md': '' },
  );
  expect(note.body).toBe(
    `[[Towns/Inn (new)|a]] [[Long Street|b]] [[River/Ford#The bank|c]] [[River/Ford|d]]
[[Long Street]] [e](https://example.org/a.md) \`f[0](g)\`

| [[Ford\\|h]] |`,
  );
});

test('each picture comes in or gets a remark', async () => {
  const { call, note, remarks } = await vaultWith(
    `![](plan%20(2).png) ![[plan [a].png#center|90]] ![Plan|120](<plan (2).png>) ![x][p] [![](plan%20(2).png)](https://example.org)
![[lamp.gif]] ![[lost.png]] [rules](Rules.pdf) <img src="seal.png">

[p]: plan%20(2).png`,
    { 'plan (2).png': png(4, 4), 'plan [a].png': png(5, 5) },
  );
  const pictures = inlinesOf(await call('prose/read', { text: note.body })).filter(({ hash }) => hash);
  expect(pictures.map(({ width }) => width)).toEqual([null, 90, 120, null, null]);
  for (const name of ['lamp.gif', 'lost.png', 'Rules.pdf', 'seal.png'])
    expect(remarks).toContainEqual(expect.stringContaining(`${name} was left out`));
});

test('tags in the text come in, and every tag goes out as Obsidian allows it', async () => {
  const { note, exported } = await vaultWith(
    '---\ntags: [high road, "1888"]\n---\n#town/old, not #3 or `#fff`',
  );
  expect(note.tags).toEqual(['high road', '1888', 'town/old']);
  expect(exported().get('Towns/Walk.md')).toContain('tags:\n  - high-road\n  - _1888\n  - town/old\n');
});

test('Markdown links and pictures that were typed go out leading to their files', async () => {
  const { call, note, exported } = await vaultWith('');
  const { hash } = await call('pictures/add', { data: Buffer.from(png(4, 4)).toString('base64') });
  await call('notes/create', { name: 'Inn: (new)', aliases: ['Tavern'] });
  const body = `[a](<Tavern.md>) [[Tavern^b1|b]] ![Plan](${hash}) ![c][p]\n\n[p]: ${hash}`;
  await call('notes/edit', { id: note.id, changes: { body } });
  const folder = exported();
  expect([...folder.keys()]).toEqual(expect.arrayContaining(['Inn (new).md', `Pictures/${hash}.png`]));
  expect(folder.get('Towns/Walk.md')).toContain(
    `[[Inn (new)|a]] [[Inn (new)#^b1|b]] ![[${hash}.png|Plan]] ![c][p]\n\n[p]: <${hash}.png>`,
  );
});
