import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { importingInto } from '#test/support/importing.ts';

const WEIR = 'The weir is old and the keeper is older.\n\nEels run in autumn.';
const VAULT = { 'Weir.md': WEIR, 'Index.md': 'Everything about the river.' };
const replacing = (name) => ({ answers: { [`${name}.md:namesake:${name}`]: 'replace' } });

async function notebook() {
  const campaign = await importingInto('x-corps');
  const { file } = campaign.workspace;
  const named = (name) => notes.all(file).filter((note) => note.name === name);
  return {
    ...campaign,
    named,
    texts: (name) => named(name).map(({ body }) => body),
    count: () => notes.all(file).length,
    edit: (name, changes) => campaign.call('notes/edit', { id: named(name)[0].id, changes }),
    exported: (name) => finish(exportOf(file, { as: 'markdown', players: false })).get(`${name}.md`),
    /** As if the notes so far came from a campaign of the first format. */
    age() {
      file.db.exec(
        `DELETE FROM imports; INSERT INTO settings VALUES (9999, 'firstFormatEnd', '{"is":9999}')`,
      );
    },
  };
}

test('an unchanged file leaves alone a note that has been edited, renamed and moved', async () => {
  const { bring, edit, named, count } = await notebook();
  await bring(VAULT);
  await edit('Weir', { body: 'Washed away.', name: 'Old Weir', folder: 'Ruins' });
  const { records } = await bring(VAULT);
  expect(records.map(({ outcome }) => outcome)).toEqual(['unchanged', 'unchanged']);
  expect([named('Old Weir'), count()]).toMatchObject([[{ body: 'Washed away.', folder: 'Ruins' }], 2]);
});

test('a changed file updates the text, and leaves the name and the tags that the GM gave', async () => {
  const { bring, edit, named, count } = await notebook();
  await bring({ 'Weir.md': `---\ntags: wet\n---\n${WEIR}` });
  await edit('Weir', { name: 'Old Weir', tags: ['wet', 'mine'] });
  const body = WEIR.replace('autumn', 'spring');
  await bring({ 'Weir.md': `---\ntags: damp\n---\n${body}` });
  expect([named('Old Weir'), count()]).toMatchObject([[{ body, tags: ['damp', 'mine'] }], 1]);
});

test('a changed file is kept beside a note that has been edited, once, unless it is told to replace it', async () => {
  const { bring, edit, texts, call } = await notebook();
  await bring(VAULT);
  await edit('Weir', { body: `${WEIR} Mine.` });
  const changed = { ...VAULT, 'Weir.md': `${WEIR} Theirs.` };
  await bring(changed, replacing('Weir'));
  expect(texts('Weir')).toEqual([`${WEIR} Theirs.`]);
  await call('history/undo');
  expect((await bring(changed)).records[0].remarks).toEqual([expect.stringContaining('both are kept')]);
  await bring(changed);
  await bring({ ...VAULT, 'Weir.md': `${WEIR} Later.` });
  expect(texts('Weir')).toEqual([`${WEIR} Mine.`, `${WEIR} Later.`]);
});

test('two vaults keep an Index each, and each updates its own', async () => {
  const { bring, texts } = await notebook();
  await bring(VAULT);
  await bring({ 'Index.md': 'A list of mountains.', 'Peak.md': 'High.' });
  await bring({ ...VAULT, 'Index.md': 'Everything about the river and sea.' });
  expect(texts('Index')).toEqual(['Everything about the river and sea.', 'A list of mountains.']);
});

test('a lone file with wholly other text updates its note, and the old text is kept', async () => {
  const { bring, texts } = await notebook();
  await bring(VAULT);
  await bring({ 'Weir.md': 'Gone.' });
  expect([texts('Weir'), texts('Weir (before import)')]).toEqual([['Gone.'], [WEIR]]);
});

test('a file does not replace a note that no import made', async () => {
  const { bring, call, texts } = await notebook();
  await call('notes/create', { kind: 'lore', name: 'Weir', body: WEIR });
  await bring({ 'Weir.md': 'Wet.' });
  expect(texts('Weir')).toEqual([WEIR, 'Wet.']);
});

test('Muster’s export, edited, updates its note, unless that too has been edited since', async () => {
  const { bring, call, edit, texts, exported, count } = await notebook();
  await call('notes/create', { kind: 'lore', name: 'Weir', body: WEIR });
  const page = exported('Weir');
  for (const text of ['Gone.', 'Rebuilt.']) {
    await bring({ 'Weir.md': page.replace(WEIR, text) });
    expect([texts('Weir'), count()]).toEqual([[text], 1]);
  }
  await edit('Weir', { body: 'Mine.' });
  await bring({ 'Weir.md': page });
  await bring({ 'Weir.md': page.replace(WEIR, 'Theirs.') });
  expect(texts('Weir')).toEqual(['Mine.', 'Theirs.']);
});

test('a note of the first format is updated by a changed file, and loses nothing', async () => {
  const { bring, edit, texts, age } = await notebook();
  await bring(VAULT);
  await edit('Index', { body: `${VAULT['Index.md']}\n\nMine.` });
  age();
  const body = WEIR.replace('autumn', 'spring');
  await bring({ ...VAULT, 'Weir.md': body });
  expect(['Weir', 'Weir (before import)', 'Index'].map(texts)).toEqual([
    [body],
    [WEIR],
    [`${VAULT['Index.md']}\n\nMine.`],
  ]);
});

test('an exported page updates its own note among namesakes', async () => {
  const { bring, call, texts, exported } = await notebook();
  await call('notes/create', { kind: 'lore', name: 'Weir', body: WEIR });
  await bring({ 'Weir.md': 'Wet.' });
  await bring({ 'Weir.md': exported('Weir').replace(WEIR, 'Gone.') });
  expect(texts('Weir')).toEqual(['Gone.', 'Wet.']);
});

test('a file much like a note, among files that are all new, does not lose the note’s text', async () => {
  const { bring, texts } = await notebook();
  await bring(VAULT);
  await bring({ 'Index.md': 'Everything about the hills.', 'Peak.md': 'High.' });
  expect(texts('Index (before import)')).toEqual([VAULT['Index.md']]);
});
