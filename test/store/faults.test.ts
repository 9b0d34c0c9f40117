import Database from 'better-sqlite3';
import {
  chmodSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { watchCampaign } from '#main/api/watch.ts';
import { backupsOf } from '#main/store/backups/shelf.ts';
import { openAside } from '#main/store/open.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { asOrdinaryUser } from '#test/support/permissions.ts';

const altered = (sql) => (path) => new Database(path).exec(sql).close();
const rename = (workspace, name) => dispatch(workspace, { name: 'campaign/rename', input: { name } });
const nameIn = async (call) => (await call('campaign/get')).name;
const TRIGGER = 'CREATE TRIGGER planted AFTER UPDATE ON settings BEGIN DELETE FROM _steps; END';

describe('a file that cannot be trusted is refused untouched, and the open campaign stays', () => {
  test.each([
    ['empty', (path) => writeFileSync(path, ''), 'not a Muster campaign'],
    ['text', (path) => writeFileSync(path, 'Dear GM, '.repeat(99)), 'not a Muster campaign'],
    ['truncated', (path) => truncateSync(path, 30_000), 'damaged or incomplete'],
    [
      'overwritten',
      (path) => writeFileSync(path, readFileSync(path).fill(7, 100, 9000)),
      'damaged or incomplete',
    ],
    [
      'another program’s',
      altered('PRAGMA application_id = 7; PRAGMA journal_mode = WAL'),
      'not a Muster campaign',
    ],
    ['of a newer format', altered('PRAGMA user_version = 999'), 'Update Muster'],
    ['given a trigger', altered(TRIGGER), 'altered outside Muster'],
    [
      'given a view',
      altered('DROP TABLE overrides; CREATE VIEW overrides AS SELECT 1'),
      'altered outside Muster',
    ],
    [
      'for an unknown game',
      altered(`UPDATE settings SET value = '{"is":"chess"}' WHERE name = 'game'`),
      'does not have',
    ],
    ['without its settings', altered('DELETE FROM settings'), 'damaged'],
  ])('%s', async (_, spoil, advice) => {
    const { call, path } = await newCampaign('atz');
    const folder = scratchFolder();
    const bad = join(folder, 'bad.muster');
    copyFileSync(path, bad);
    spoil(bad);
    const before = readFileSync(bad);
    await expect(call('app/open', { path: bad })).rejects.toThrow(new RegExp(`bad\\.muster.*${advice}`));
    expect(readFileSync(bad).equals(before)).toBe(true);
    expect(readdirSync(folder)).toEqual(['bad.muster']);
    expect((await call('app/state')).path).toBe(path);
  });
});

test('a trigger planted while the campaign is open never runs', async () => {
  const { workspace, path } = await newCampaign('atz');
  await rename(workspace, 'First');
  altered(TRIGGER)(path);
  for (const name of ['Second', 'Third'])
    expect((await rename(workspace, name)).error).toContain('altered outside');
  expect(workspace.file.all('SELECT label FROM _steps')).toHaveLength(1);
});

test('a commit is flushed as far as a power cut needs, on every connection that writes', async () => {
  const { file } = (await newCampaign('atz')).workspace;
  const aside = openAside(file);
  onTestFinished(() => aside.close());
  const EXTRA = 3;
  for (const { db } of [file, aside]) {
    const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) =>
      db.pragma(name, { simple: true }),
    );
    expect(settings).toEqual(['delete', EXTRA, 1]);
  }
});

test('a full disk refuses the command whole, and the same command works once there is room', async () => {
  const { workspace } = await newCampaign('atz');
  const { db } = workspace.file;
  const big = { name: 'notes/create', input: { kind: 'lore', name: 'Saga', body: 'word '.repeat(50_000) } };
  const before = contentsOf(workspace);
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`);
  expect(await dispatch(workspace, big)).toMatchObject({
    kind: 'fault',
    error: expect.stringContaining('disk is full'),
  });
  expect(contentsOf(workspace)).toEqual(before);
  db.pragma('max_page_count = 1000000');
  expect(await dispatch(workspace, big)).toMatchObject({ ok: true });
});

test.runIf(process.platform !== 'win32').each([
  ['file', 0o444, 0o777],
  ['folder', 0o666, 0o555],
])(
  'a read-only %s can be read, says why it cannot be changed, and can be saved elsewhere',
  async (_, fileMode, folderMode) => {
    const { call, workspace, path } = await newCampaign('atz');
    await call('campaign/get');
    await call('app/close');
    const elsewhere = scratchFolder();
    process.env.MUSTER_HOME = elsewhere;
    chmodSync(elsewhere, 0o777);
    chmodSync(path, fileMode);
    chmodSync(dirname(path), folderMode);
    await asOrdinaryUser(async () => {
      await call('app/open', { path });
      expect((await rename(workspace, 'Changed')).error).toContain('read-only');
      await call('app/saveAs', { path: join(elsewhere, 'copy.muster') });
      expect(await rename(workspace, 'Changed')).toMatchObject({ ok: true });
    }).finally(() => chmodSync(dirname(path), 0o700));
  },
);

describe.runIf(process.platform !== 'win32')('while it is open', () => {
  test.each([
    ['deleted', (path) => rmSync(path)],
    ['moved', (path) => renameSync(path, `${path}.moved`)],
  ])('a %s file takes no more changes, and can be put back with nothing lost', async (_, displace) => {
    const { call, workspace, path } = await newCampaign('atz');
    const { campaign } = await call('app/state');
    await rename(workspace, 'Acknowledged');
    displace(path);
    expect((await rename(workspace, 'Into the void')).error).toContain('moved, deleted or replaced');
    expect((await call('app/state')).displacement).toBe('missing');
    await call('app/saveAs', { path });
    expect(await nameIn(call)).toBe('Acknowledged');
    expect(await call('app/state')).toMatchObject({ campaign, displacement: null });
  });

  async function withTheirVersion() {
    const ours = await newCampaign('atz');
    const theirs = await newCampaign('atz');
    await rename(ours.workspace, 'Ours');
    await rename(theirs.workspace, 'Them');
    theirs.workspace.show(null);
    expect(await nameIn(ours.call)).toBe('Ours');
    return { ...ours, theirs: theirs.path };
  }

  test('a file replaced by a sync service is left alone, and our version is rescued as a backup', async () => {
    const { call, workspace, path, theirs } = await withTheirVersion();
    renameSync(theirs, path);
    onTestFinished(watchCampaign(workspace));
    expect(await rename(workspace, 'Over theirs')).toMatchObject({ ok: false });
    const rescue = await vi.waitUntil(
      () => backupsOf(path).find(({ reason }) => reason === 'rescue'),
      20_000,
    );
    await call('app/open', { path });
    expect(await nameIn(call)).toBe('Them');
    await call('backups/restore', { id: rescue.id });
    expect(await nameIn(call)).toBe('Ours');
  });

  test('a file written over in place is read afresh, although SQLite’s own change counter is the same', async () => {
    const { call, path, theirs } = await withTheirVersion();
    expect(readFileSync(theirs).readInt32BE(24)).toBe(readFileSync(path).readInt32BE(24));
    await new Promise((resolve) => setTimeout(resolve, 30));
    writeFileSync(path, readFileSync(theirs));
    expect(await nameIn(call)).toBe('Them');
    await call('players/create', { name: 'Sam' });
    expect((await call('history/list')).map(({ label }) => label)).toEqual([
      expect.stringContaining('Sam'),
      'Rename the campaign to Them',
    ]);
  });
});
