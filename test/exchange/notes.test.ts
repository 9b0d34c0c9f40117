import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PASTED } from '#shared/import.ts';
import { inlinesOf, plainText } from '#shared/markdown/tree.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { readNote } from '#main/exchange/notes/read-note.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { png } from '#test/support/pictures.ts';
import { importingInto } from '#test/support/importing.ts';

const asFiles = (texts) =>
  Object.entries(texts).map(([path, text]) => ({ path, data: Buffer.from(text).toString('base64') }));

test.each([
  ['Plain.', { name: 'old-mill', folder: 'places', body: 'Plain.' }],
  ['# Old Mill\n\nText', { name: 'Old Mill', aliases: [], body: 'Text' }],
  ['# Vaux\nText', { name: 'Vaux', aliases: ['old-mill'] }],
  ['# Vaux %%a\n\nb%%', { name: 'old-mill', body: '# Vaux %%a\n\nb%%' }],
  [
    '---\ntitle: 007\ntype: Location\ntags: a, b/c\naliases:\n- Mill\n---\n',
    { name: '007', kind: 'place', tags: ['a', 'b/c'], aliases: ['Mill', 'old-mill'] },
  ],
  [
    '---\nshared: yes\nowner: Roux\n---\nText',
    { shared: true, body: 'Text\n\n> [!gm] Front matter\n> owner: Roux' },
  ],
  ['---\na: [b\n---\nText', { body: 'Text\n\n> [!gm] Front matter\n> a: [b' }],
  ['---\na: *b\n---\nText', { body: 'Text\n\n> [!gm] Front matter\n> a: *b' }],
  ['---\nA line between rules.\n---\nText', { body: '---\nA line between rules.\n---\nText' }],
  ['---\n---\nText', { body: 'Text' }],
])('a file that reads %j', (text, fields) => {
  expect(readNote('places/old-mill.md', text).fields).toMatchObject(fields);
});

test('a vault comes in as one step with its links and pictures, and a second import adds nothing', async () => {
  const { call, workspace } = await newCampaign('atz');
  const vault = {
    'places/mill.md':
      '\ufeff# Vaux Mill\r\n\r\n[[roux]] ![[Plan.PNG|200]] ![a](../art/plan.png) ![[lost.png]]',
    'people/roux.md': 'Hides in the [[places/mill]].',
    'art/plan.png': png(8, 8),
    '.trash/old.md': 'Old',
  };
  const before = contentsOf(workspace);
  const preview = await call('import/run', { files: asFiles(vault), dryRun: true });
  expect(preview.records).toMatchObject([
    { name: 'Vaux Mill', remarks: [expect.stringMatching(/lost.png/)] },
    { name: 'roux' },
  ]);
  expect(contentsOf(workspace)).toEqual(before);

  await call('import/run', { files: asFiles(vault) });
  const [mill, roux] = notes.all(workspace.file);
  const inlines = inlinesOf(await call('prose/read', { text: mill.body + roux.body }));
  expect(inlines.flatMap((node) => node.to?.id ?? [])).toEqual([roux.id, mill.id]);
  const pictures = inlines.filter(({ type }) => type === 'picture');
  expect(pictures).toMatchObject([{ width: 200 }, { alt: 'a' }]);
  expect(await call('pictures/get', { hash: pictures[0].hash })).toMatchObject({ mime: 'image/png' });

  const again = await call('import/run', { files: asFiles({ ...vault, 'people/roux.md': 'Dead.' }) });
  expect(again.records.map(({ outcome }) => outcome)).toEqual(['unchanged', 'updated']);
  await call('history/undo');
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test.each([
  [{ 'a.md': 'Fine', 'b.md': Buffer.from('Café', 'latin1') }, /b.md is not UTF-8/],
  [{ 'a.md': 'Fine', 'b.md': 'x'.repeat(5_000_001) }, /b.md: its text is longer than the limit of 5 MB/],
  [{ 'a.docx': 'PK' }, /a.docx cannot be imported/],
])('a bad file is named, and nothing comes in (%#)', async (files, reason) => {
  const { call } = await newCampaign('atz');
  await expect(call('import/run', { files: asFiles(files) })).rejects.toThrow(reason);
  expect(await call('notes/count')).toBe(0);
});

test('muster import brings a handout and the picture beside it', async () => {
  const { call, path } = await newCampaign('atz');
  const note = join(scratchFolder(), 'orders.md');
  mkdirSync(join(dirname(note), 'art'));
  writeFileSync(join(dirname(note), 'art', 'seal.png'), png(4, 4));
  writeFileSync(note, '# Orders\n\nMarch. %%It is a trap.%%\n\n![Seal](art/seal.png)');
  expect(await muster('import', path, note, '--as', 'handouts')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Added handout Orders \(orders.md\)\n {2}Hidden .*: It is a trap.*\n$/),
  });
  const [{ id }] = (await call('notes/list', { kind: 'handout' })).notes;
  const { view } = await call('notes/preview', { id });
  expect(plainText(view.body).trim()).toBe('March.');
  expect(inlinesOf(view.body).at(-1)).toMatchObject({ type: 'picture', alt: 'Seal' });
});

test('files that share a heading stay separate notes, and each updates its own', async () => {
  const { bring, call } = await importingInto('x-corps');
  const outcome = async (path, text) => (await bring({ [path]: `# Overview\n\n${text}` })).records[0].outcome;
  expect(await outcome('fens.md', 'Wet.')).toBe('added');
  expect(await outcome('downs.md', 'Dry.')).toBe('added');
  expect(await outcome('Overview.md', 'Mixed.')).toBe('added');
  expect(await outcome('downs.md', 'Chalk.')).toBe('updated');
  expect(await outcome('Overview.md', 'Varied.')).toBe('updated');
  const { notes } = await call('notes/list');
  const bodies = await Promise.all(notes.map(async ({ id }) => (await call('notes/get', { id })).body));
  expect(bodies).toEqual(['Wet.', 'Chalk.', 'Varied.', 'Dry.', 'Mixed.']);
});

test('a paste with no heading does not replace the last one', async () => {
  const { bring } = await importingInto('x-corps');
  const outcome = async (text) => (await bring({ [PASTED]: text })).records[0].outcome;
  expect([await outcome('Wet.'), await outcome('Dry.'), await outcome('Wet.')]).toEqual([
    'added',
    'added',
    'unchanged',
  ]);
});

test('no-break spaces do not spoil a note’s heading or its front matter', () => {
  const { fields } = readNote('a.md', '---\nkind: place\n---\n# Old weir\n\nWet.'.replaceAll(' ', '\u00a0'));
  expect(fields).toMatchObject({ name: 'Old weir', kind: 'place', body: 'Wet.' });
});
