import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addBulk } from '#test/support/backups.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { openApp } from './app.ts';

test.runIf(process.platform !== 'win32')(
  'closing asks first while typing has no file to be saved in',
  async () => {
    const { page, path, call, settle } = await openApp({ gameId: 'atz', route: 'settings' });
    await settle();
    renameSync(path, `${path}.moved`);
    await page.getByLabel('Campaign name').click();
    await page.getByLabel('Campaign name').fill('Nearly lost');
    await page.getByRole('alert').filter({ hasText: 'Not saved' }).waitFor();
    const asking = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    await (await asking).dismiss();
    await page.getByRole('button', { name: 'Put it back' }).click();
    await expect.poll(async () => (await call('campaign/get')).name).toBe('Nearly lost');
  },
);

test('a backup that has lost a picture is restored without it, and an opened one is for reading', async () => {
  const { workspace, path } = await newCampaign('atz');
  addBulk(workspace, 3_000_000);
  workspace.show(null);
  const app = await openApp();
  const { page, call } = app;
  // A start screen that is still loading would open the campaign a second time, and so back it up again.
  await page.getByRole('button', { name: 'New campaign' }).first().waitFor();
  await app.settle();
  await call('app/open', { path });
  await page.getByRole('navigation', { name: 'Campaign', exact: true }).waitFor();
  await expect.poll(async () => (await call('backups/list')).backups).toHaveLength(1);
  const { folder } = await call('backups/list');

  await call('campaign/rename', { name: 'Later' });
  rmSync(join(folder, 'pictures'), { recursive: true });
  await app.goTo('backups');
  await page.getByText('1 picture lost').waitFor();
  await page.getByRole('button', { name: 'Restore the rest' }).click();
  await page.getByText('Restored the backup').waitFor();
  expect((await call('campaign/get')).name).toBe('test');

  const replaced = (await call('backups/list')).backups.find(({ reason }) => reason === 'restore');
  await call('app/open', { path: join(folder, replaced.id) });
  const notice = page.getByRole('status').filter({ hasText: 'This is a backup' });
  await notice.getByRole('button', { name: 'Save as' }).waitFor();
});
