import * as fc from 'fast-check';
import { existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchCampaign } from '#main/api/watch.ts';
import { backUpIfChanged } from '#main/store/backups/make.ts';
import { backupsOf, shelfOf } from '#main/store/backups/shelf.ts';
import { surplus } from '#main/store/backups/thinning.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const reasonsOf = (path) => backupsOf(path).map(({ reason }) => reason);

function fakeClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  return (milliseconds) => vi.setSystemTime(Date.now() + milliseconds);
}

test('a campaign is backed up on opening and during long use, away from its own folder', async () => {
  const { call, workspace, path } = await newCampaign('atz');
  const skip = fakeClock();
  onTestFinished(watchCampaign(workspace));
  await vi.waitUntil(() => backupsOf(path).length === 1, 20_000);
  await call('campaign/rename', { name: 'Later' });
  skip(HOUR);
  await vi.waitUntil(() => backupsOf(path).length === 2, 20_000);
  expect(reasonsOf(path)).toEqual(['routine', 'opening']);
  const { folder, backups } = await call('backups/list');
  expect(folder.startsWith(dirname(path))).toBe(false);
  expect(backups.map(({ holds }) => holds.lastStep)).toEqual(['Rename the campaign to Later', null]);
});

test('a file that has not changed since its last backup is not backed up again', async () => {
  const { workspace, path } = await newCampaign('atz');
  const skip = fakeClock();
  for (let opening = 0; opening < 3; opening++) {
    skip(DAY);
    await backUpIfChanged(workspace.file, 'opening');
  }
  expect(reasonsOf(path)).toEqual(['opening']);
});

test('a backup that fails is reported, and the campaign carries on', async () => {
  const { call, workspace, path } = await newCampaign('atz');
  const shelf = shelfOf(path);
  rmSync(shelf, { recursive: true });
  writeFileSync(shelf, 'in the way');
  onTestFinished(watchCampaign(workspace));
  await vi.waitUntil(async () => (await call('app/state')).backupFailure, 20_000);
  await call('campaign/rename', { name: 'Still here' });
  rmSync(shelf);
  await call('backups/make');
  expect((await call('app/state')).backupFailure).toBeNull();
});

test('restoring gives the campaign as it was, and is itself reversed by a restore', async () => {
  const { call, workspace } = await newCampaign('atz');
  const early = contentsOf(workspace);
  const { id } = await call('backups/make');
  await call('campaign/rename', { name: 'Later' });
  const late = contentsOf(workspace);
  const { previous } = await call('backups/restore', { id });
  expect(contentsOf(workspace)).toEqual(early);
  await call('backups/restore', { id: previous });
  expect(contentsOf(workspace)).toEqual(late);
  expect(await call('history/undo')).toEqual({ label: 'Rename the campaign to Later' });
});

test('a missing or ruined campaign is restored, and the ruin is kept', async () => {
  const { call, path } = await newCampaign('atz');
  const { id } = await call('backups/make');
  await call('app/close');
  rmSync(dirname(path), { recursive: true });
  expect(await call('backups/restore', { path, id })).toEqual({ previous: null });
  await call('app/close');
  writeFileSync(path, 'ruined');
  writeFileSync(`${path}-journal`, 'left by the ruined file');
  const { previous } = await call('backups/restore', { path, id });
  expect(readFileSync(join(shelfOf(path), previous), 'utf8')).toBe('ruined');
  expect(existsSync(`${path}-journal`)).toBe(false);
  expect((await call('campaign/get')).name).toBe('test');
});

test('a damaged backup, or any file that is not a backup, is refused and the campaign stays open', async () => {
  const { call, path } = await newCampaign('atz');
  const { id } = await call('backups/make');
  await call('campaign/rename', { name: 'Later' });
  truncateSync(join(shelfOf(path), id), 50_000);
  expect((await call('backups/list')).backups).toMatchObject([{ id, holds: null }]);
  await expect(call('backups/restore', { id })).rejects.toThrow('That backup is damaged');
  await expect(call('backups/restore', { id: path })).rejects.toThrow('no longer there');
  expect((await call('campaign/get')).name).toBe('Later');
});

test('thinning after every backup keeps the newest five, few in all, and one from near any day', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 60_000, max: 2 * DAY }), { minLength: 100, maxLength: 300 }),
      (gaps) => {
        let now = Date.UTC(2027, 0, 1);
        let kept = [];
        const made = gaps.map((gap) => {
          const backup = { at: new Date((now += gap)).toISOString(), reason: 'routine' };
          const going = surplus([backup, ...kept], now);
          kept = [backup, ...kept].filter((each) => !going.includes(each));
          return backup;
        });
        expect(kept.slice(0, 5)).toEqual(made.slice(-5).reverse());
        expect(kept.length).toBeLessThanOrEqual(5 + 25 + 14 + 12 + 18);
        const nearest = ({ at }) =>
          Math.min(...kept.map((each) => Math.abs(Date.parse(each.at) - Date.parse(at))));
        expect(Math.max(...made.map(nearest))).toBeLessThan(38 * DAY);
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

test('the backup that reverses a restore outlives any number of later ones for a month', () => {
  const now = Date.UTC(2027, 0, 1, 12, 59);
  const backups = Array.from({ length: 9 }, (_, index) => ({
    at: new Date(now - index * 1000).toISOString(),
    reason: index === 8 ? 'restore' : 'import',
  }));
  expect(surplus(backups, now + 29 * DAY)).toEqual(backups.slice(5, 8));
  expect(surplus(backups, now + 31 * DAY)).toEqual(backups.slice(5));
});
