import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { siteFor } from '#main/hosts/site.ts';
import { withConnection } from '#main/store/connect.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { asFiles } from '#test/support/importing.ts';
import { pdfText } from '#test/support/pdf.ts';
import { png } from '#test/support/pictures.ts';

const CANCELLED = { ok: false, kind: 'cancelled' };
const VAULT = {
  as: 'notes',
  files: asFiles(Object.fromEntries([...'abcdef'].map((name) => [`${name}.md`, `All about ${name}.`]))),
};

/** A campaign whose jobs pause at every chance. `halfway` starts a call, and waits until it is well into a stage. */
async function pausingCampaign(options) {
  const campaign = await newCampaign('heavy-gear', options);
  const { workspace, call } = campaign;
  workspace.sliceMilliseconds = 0;
  async function halfway(name, input, stage) {
    const job = randomUUID();
    let early;
    const reply = dispatch(workspace, { name, input, job }).then((answer) => (early = answer));
    for (;;) {
      const { doing, share = 1 } = (await call('jobs/progress', { job })) ?? {};
      if (doing === stage && share >= 0.5) return { reply, cancel: () => call('jobs/cancel', { job }) };
      expect(early, `an answer before "${stage}"`).toBeUndefined();
      await setImmediate();
    }
  }
  const noteNames = () => workspace.file.all('SELECT name FROM notes ORDER BY id').map(({ name }) => name);
  return { ...campaign, halfway, noteNames };
}

test.each(['Reading the notes', 'Importing the records', 'Backing up', 'Indexing for search', 'Saving'])(
  'an import cancelled while "%s" leaves the file as it was, and free for the next change',
  async (stage) => {
    const { call, path, halfway, noteNames } = await pausingCampaign();
    const before = readFileSync(path);
    const { reply, cancel } = await halfway('import/run', VAULT, stage);
    await cancel();
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(dirname(path))).toEqual(['test.muster']);
    await call('notes/create', { kind: 'lore', name: 'Mine' });
    expect(await reply).toMatchObject(CANCELLED);
    expect(noteNames()).toEqual(['Mine']);
  },
);

test('nobody sees or joins half an import, and the whole of it is one undo step', async () => {
  const { call, workspace, halfway, noteNames } = await pausingCampaign();
  const before = contentsOf(workspace);
  const { reply } = await halfway('import/run', VAULT, 'Indexing for search');
  expect(contentsOf(workspace)).toEqual(before);
  expect(await call('history/list')).toEqual([]);
  await expect(call('notes/create', { kind: 'lore', name: 'Mine' })).rejects.toThrow(
    'An import is under way.',
  );
  await expect(call('import/run', VAULT)).rejects.toMatchObject({ kind: 'busy' });

  const heard = [];
  workspace.listen(({ tables }) => heard.push(...tables));
  expect(await reply).toMatchObject({ ok: true, step: 'Import 6 records' });
  expect(heard).toEqual(['*']);
  expect(noteNames()).toEqual([...'abcdef']);
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('an import’s preview makes way for a newer one, and for a change', async () => {
  const { call, halfway, noteNames } = await pausingCampaign();
  const preview = () => halfway('import/run', { ...VAULT, dryRun: true }, 'Importing the records');
  const [older, newer] = [await preview(), await preview()];
  await call('notes/create', { kind: 'lore', name: 'Mine' });
  expect([await older.reply, await newer.reply]).toMatchObject([CANCELLED, CANCELLED]);
  expect(noteNames()).toEqual(['Mine']);
});

test.each([
  ['the GM', ({ call }) => call('history/undo')],
  ['another program', ({ path }) => withConnection(path, (db) => db.exec(`UPDATE notes SET body = 'Old'`))],
])('an export is of one state of the campaign, though %s changes it meanwhile', async (_, change) => {
  const campaign = await pausingCampaign();
  for (const text of ['Old', 'New'])
    await campaign.call('import/run', { as: 'notes', files: asFiles({ 'a.md': text, 'b.md': text }) });
  const { reply } = await campaign.halfway('export/campaign', { as: 'markdown' }, 'Gathering the records');
  await change(campaign);
  const pages = Object.entries(unzipSync((await reply).result.bytes)).filter(([path]) =>
    /\/[ab].md/.test(path),
  );
  expect(pages.map(([, bytes]) => strFromU8(bytes).slice(-4))).toEqual(['Old\n', 'Old\n']);
});

test('a PDF is of one state too, and names the tables that it read in any slice', async () => {
  const { call, halfway } = await pausingCampaign({ demo: true });
  const [{ id }] = await call('print/subjects', { kind: 'sheets' });
  const { reply } = await halfway('print/pdf', { kind: 'sheets' }, 'Working out the sheets');
  await call('characters/edit', { id, changes: { name: 'Renamed Meanwhile' } });
  const { result, read } = await reply;
  expect((await pdfText(result.bytes))[0]).toContain('Renamed Meanwhile');
  expect(read).toEqual(expect.arrayContaining(['characters', 'ledger']));
});

test.each([
  ['print/pdf', { kind: 'sheets' }, 'Laying out the pages'],
  ['print/pdf', { kind: 'sheets' }, 'Writing the PDF'],
  ['export/campaign', { as: 'markdown', players: true }, 'Packing the files'],
  ['campaign/check', {}, 'Checking the records'],
  ['pictures/add', { data: png(8, 8, () => [1, 2, 3]).toString('base64') }, 'Adding the picture'],
])('%s can be cancelled, and changes nothing', async (name, input, stage) => {
  const { path, halfway } = await pausingCampaign({ demo: true });
  const before = readFileSync(path);
  const { reply, cancel } = await halfway(name, input, stage);
  await cancel();
  expect(await reply).toMatchObject(CANCELLED);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('opening another campaign stops every job, and neither campaign gets the import', async () => {
  const { call, path, halfway, noteNames } = await pausingCampaign();
  const importing = await halfway('import/run', VAULT, 'Reading the notes');
  const checking = await halfway('campaign/check', {}, 'Checking the records');
  await call('app/saveAs', { path: join(scratchFolder(), 'other.muster') });
  expect([await importing.reply, await checking.reply]).toMatchObject([CANCELLED, CANCELLED]);
  expect(noteNames()).toEqual([]);
  await call('app/open', { path });
  expect(noteNames()).toEqual([]);
});

test('a job is known by the id that came through a host', async () => {
  const { call, workspace } = await pausingCampaign();
  const body = JSON.stringify({ name: 'campaign/check', job: 'mine' });
  const response = siteFor(workspace, 'gm').request('/api', { method: 'POST', body });
  while (workspace.jobs.size === 0) await setImmediate();
  await call('jobs/cancel', { job: 'mine' });
  expect(await (await response).json()).toMatchObject(CANCELLED);
});
