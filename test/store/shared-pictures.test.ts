import { copyFileSync, readdirSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { backUpMeanwhile } from '#main/store/backups/make.ts';
import { backupsOf, shelfOf } from '#main/store/backups/shelf.ts';
import { addBulk, bytesUnder } from '#test/support/backups.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';

const PICTURE_BYTES = 6_000_000;

async function withPicture(size = PICTURE_BYTES) {
  const campaign = await newCampaign('atz');
  const { call, workspace, path } = campaign;
  const hash = addBulk(workspace, size);
  const picture = async () => Buffer.from((await call('pictures/get', { hash })).bytes);
  const original = await picture();
  const shelf = shelfOf(path);
  return {
    ...campaign,
    shelf,
    pool: join(shelf, 'pictures'),
    hasPicture: async () => original.equals(await picture()),
    async backUp() {
      await backUpMeanwhile(workspace.file, 'routine');
      return backupsOf(path)[0].id;
    },
    /** Opens a copy of a file in a folder of its own. */
    openAlone(file) {
      const alone = join(scratchFolder(), 'alone.muster');
      copyFileSync(file, alone);
      return call('app/open', { path: alone });
    },
  };
}

test('routine backups keep an unchanged picture once', async () => {
  const { call, shelf, backUp, path } = await withPicture();
  for (const name of ['One', 'Two', 'Three', 'Four', 'Five']) {
    await call('campaign/rename', { name });
    await backUp();
  }
  expect(backupsOf(path)).toHaveLength(5);
  expect(bytesUnder(shelf)).toBeLessThan(2 * PICTURE_BYTES);
});

test('one is restored as a whole file, and what it replaces is kept as one', async () => {
  const { call, workspace, path, shelf, pool, backUp, hasPicture, openAlone } = await withPicture();
  const then = contentsOf(workspace);
  const id = await backUp();
  await call('campaign/rename', { name: 'Later' });
  const { previous } = await call('backups/restore', { id });
  expect(contentsOf(workspace)).toEqual(then);
  rmSync(pool, { recursive: true });
  for (const file of [path, join(shelf, previous)]) {
    await openAlone(file);
    expect([await hasPicture(), (await call('campaign/check')).problems]).toEqual([true, []]);
  }
});

test.each([
  ['that is asked for', PICTURE_BYTES, async ({ call }) => (await call('backups/make')).id],
  ['of a campaign with few pictures', 100_000, ({ backUp }) => backUp()],
])('a backup %s is a whole file', async (_, size, make) => {
  const campaign = await withPicture(size);
  await campaign.openAlone(join(campaign.shelf, await make(campaign)));
  await campaign.call('campaign/rename', { name: 'Carried on' });
  expect(await campaign.hasPicture()).toBe(true);
});

test('one opens with its pictures where it is, and says what it lacks anywhere else', async () => {
  const { call, shelf, backUp, hasPicture, openAlone } = await withPicture();
  const backup = join(shelf, await backUp());
  await call('app/open', { path: backup });
  expect(await hasPicture()).toBe(true);
  await expect(openAlone(backup)).rejects.toThrow('lacks 1 picture');
});

test('a damaged shared picture is never restored, and the rest of the backup still can be', async () => {
  const { call, pool, backUp, hasPicture } = await withPicture();
  const id = await backUp();
  await call('campaign/rename', { name: 'Later' });
  writeFileSync(join(pool, readdirSync(pool)[0]), 'rot');
  await expect(call('backups/restore', { id })).rejects.toThrow('lacks 1 picture');
  expect([(await call('campaign/get')).name, await hasPicture()]).toEqual(['Later', true]);
  expect((await call('backups/list')).backups).toMatchObject([{ holds: { sharing: { lostPictures: 1 } } }]);
  await call('backups/restore', { id, withoutLostPictures: true });
  expect((await call('campaign/get')).name).toBe('test');
});

test('the next backup mends a damaged shared picture for the earlier ones', async () => {
  const { call, pool, backUp, hasPicture } = await withPicture();
  const id = await backUp();
  writeFileSync(join(pool, readdirSync(pool)[0]), 'rot');
  await backUp();
  await call('backups/restore', { id });
  expect(await hasPicture()).toBe(true);
});

test('a shared picture stays while any backup needs it, even a renamed one, and no longer', async () => {
  const { call, shelf, pool, backUp } = await withPicture();
  const renamed = join(shelf, 'before the siege.muster');
  renameSync(join(shelf, await backUp()), renamed);
  const picture = join(pool, readdirSync(pool)[0]);
  utimesSync(picture, 0, 0);
  await call('backups/make');
  expect(statSync(picture).size).toBe(PICTURE_BYTES);
  rmSync(renamed);
  await call('backups/make');
  expect(readdirSync(pool)).toEqual([]);
});
