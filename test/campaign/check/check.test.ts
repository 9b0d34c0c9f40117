import Database from 'better-sqlite3';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';

async function withPurse() {
  const campaign = await newCampaign('heavy-gear');
  const adjust = (amount) =>
    campaign.call('ledger/adjust', { holderId: 0, currency: 'money', amount, reason: 'Loot' });
  await adjust(0x123456);
  await adjust(500);
  return campaign;
}

test.each([
  [`UPDATE ledger SET date = 'soon'`, 'is damaged'],
  ['UPDATE ledger SET holderId = 9999', 'refers to record 9999'],
  [`UPDATE ledger SET currency = 'debt', citesId = id - 1 WHERE amount = 500`, 'belongs to another balance'],
])('the check finds what "%s" did', async (sql, finding) => {
  const { call, path } = await withPurse();
  expect(await call('campaign/check')).toMatchObject({ balances: 1, problems: [] });
  new Database(path).exec(sql).close();
  expect((await call('campaign/check')).problems[0]).toContain(finding);
});

test('muster check passes a sound file, and fails one in which a bit of an amount has flipped', async () => {
  const { call, path } = await withPurse();
  await call('app/close');
  expect(await muster('check', path)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 balance checked'),
  });
  const bytes = readFileSync(path);
  bytes[bytes.indexOf(Buffer.from([0x12, 0x34, 0x56]))] ^= 1;
  writeFileSync(path, bytes);
  const { status, stdout } = await muster('check', path, '--json');
  expect([status, JSON.parse(stdout).problems[0]]).toEqual([
    1,
    expect.stringContaining('The file is damaged'),
  ]);
});
