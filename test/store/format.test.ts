import { join } from 'node:path';
import { expect, test } from 'vitest';
import { campaignName } from '#main/campaign/settings/setting.ts';
import { backupsOf, shelfOf } from '#main/store/backups/shelf.ts';
import { withConnection } from '#main/store/connect.ts';
import { FORMAT, versionOf } from '#main/store/format.ts';
import { openFile } from '#main/store/open.ts';
import { newCampaign } from '#test/support/campaign.ts';

const NEXT = 'ALTER TABLE ledger ADD COLUMN memo TEXT';

async function oldFile() {
  const { workspace, path } = await newCampaign('heavy-gear', { demo: true });
  const ledger = workspace.file.all('SELECT * FROM ledger');
  expect(ledger.length).toBeGreaterThan(0);
  workspace.show(null);
  return { path, ledger };
}

test('an old file is backed up, migrated, changed and reopened with its whole ledger', async () => {
  const { path, ledger } = await oldFile();
  const format = [...FORMAT, (db) => db.exec(NEXT)];
  const migrated = openFile(path, { format });
  migrated.writing(() => campaignName.set(migrated, 'Migrated'));
  migrated.close();

  const reopened = openFile(path, { format });
  expect(campaignName.get(reopened)).toBe('Migrated');
  expect(reopened.all('SELECT * FROM ledger')).toEqual(ledger.map((row) => ({ ...row, memo: null })));
  reopened.close();
  expect(backupsOf(path)).toMatchObject([{ reason: 'migration' }]);
  expect(withConnection(join(shelfOf(path), backupsOf(path)[0].id), versionOf)).toBe(FORMAT.length);
  expect(() => openFile(path)).toThrow('newer Muster');
});

test('a migration that fails half way leaves the file at its old version', async () => {
  const { path, ledger } = await oldFile();
  expect(() =>
    openFile(path, {
      format: [...FORMAT, (db) => db.exec(`${NEXT}; DELETE FROM ledger; DROP TABLE nothing_here`)],
    }),
  ).toThrow();
  const file = openFile(path);
  expect(file.all('SELECT * FROM ledger')).toEqual(ledger);
  file.close();
});
