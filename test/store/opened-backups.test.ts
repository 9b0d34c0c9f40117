import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { draftIn } from '#main/files/drafts.ts';
import { backupId, shelfOf } from '#main/store/backups/shelf.ts';
import { newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { frozenBytes } from '#test/support/released.ts';

const note = (name) => ({ as: 'notes', files: [{ path: `${name}.md`, data: btoa('Dust.') }] });

function shelveOld(path, minute = 0) {
  const backup = join(shelfOf(path), backupId(new Date(Date.UTC(2020, 0, 10, 0, minute)), 'import'));
  writeFileSync(backup, frozenBytes('format-1/atz/campaign.muster'));
  return backup;
}

test('an opened backup takes no change, and Save as makes a campaign of it', async () => {
  const { call, path } = await newCampaign('atz');
  const backup = join(shelfOf(path), (await call('backups/make')).id);
  const before = readFileSync(backup);
  await call('app/open', { path: backup });
  expect((await call('app/state')).readOnly).toContain('This is a backup');
  await expect(call('notes/create', { name: 'Lost' })).rejects.toThrow('This is a backup');
  await expect(call('import/run', note('Lost'))).rejects.toThrow('This is a backup');
  expect((await call('app/recent')).campaigns.map((recent) => recent.path)).toEqual([path]);

  await call('app/saveAs', { path: join(scratchFolder(), 'copy.muster') });
  await call('notes/create', { name: 'Kept' });
  expect(readFileSync(backup).equals(before)).toBe(true);
});

test.runIf(process.platform !== 'win32')('so does one that is opened through a link', async () => {
  const { call, path } = await newCampaign('atz');
  symlinkSync(shelveOld(path), `${path}.link`);
  await call('app/open', { path: `${path}.link` });
  await expect(call('notes/create', { name: 'Lost' })).rejects.toThrow('This is a backup');
});

test('a backup of an older format is read without being updated, and can be restored', async () => {
  const { call, path } = await newCampaign('atz');
  const backup = shelveOld(path);
  await call('app/open', { path: backup });
  const characters = await call('characters/list');
  expect(characters).not.toEqual([]);
  await call('backups/restore', { path, id: basename(backup) });
  expect([await call('characters/list'), (await call('app/state')).readOnly]).toEqual([characters, null]);
  expect(readFileSync(backup).equals(frozenBytes('format-1/atz/campaign.muster'))).toBe(true);
});

test('a backup that 0.1.0 let the GM work in is never thinned out', async () => {
  const { call, path } = await newCampaign('atz');
  const [workedIn, untouched] = [0, 1, 2].map((minute) => shelveOld(path, minute));
  // 0.1.0 backs up whatever it opens.
  shelveOld(workedIn);
  for (const name of 'abcdef') await call('import/run', note(name));
  expect([workedIn, untouched].map(existsSync)).toEqual([true, false]);
});

test('the next backup clears what a killed one left, and not what a running one is writing', async () => {
  const { call, path } = await newCampaign('atz');
  const shelf = shelfOf(path);
  const running = basename(draftIn(shelf));
  const killed = running.replace(process.pid, spawnSync(process.execPath, ['--version']).pid);
  const released = `${randomUUID()}.draft`;
  for (const name of [running, killed, `${killed}-journal`, released, `${released}-journal`])
    writeFileSync(join(shelf, name), 'half');
  const { id } = await call('backups/make');
  expect(readdirSync(shelf).sort()).toEqual([running, id]);
});
