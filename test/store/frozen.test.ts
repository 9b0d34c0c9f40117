import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { FORMAT } from '#main/store/format.ts';
import { newCampaign, scratchFolder } from '#test/support/campaign.ts';

const FIXTURES = packagePath('test/fixtures');
const frozen = globSync('format-*/*.muster.gz', { cwd: FIXTURES });

test('every version of the format has been frozen by "npm run freeze"', () => {
  expect(new Set(frozen.map(dirname))).toEqual(new Set(FORMAT.map((_, index) => `format-${index + 1}`)));
});

test.each(frozen)('%s opens, takes a change, and reopens sound with every balance', async (fixture) => {
  const path = join(scratchFolder(), 'old.muster');
  writeFileSync(path, gunzipSync(readFileSync(join(FIXTURES, fixture))));
  const { call } = await newCampaign('atz');
  await call('app/open', { path });
  await call('campaign/rename', { name: 'Years later' });
  await call('app/open', { path });

  expect((await call('campaign/get')).name).toBe('Years later');
  expect((await call('campaign/check')).problems).toEqual([]);
  const balances = JSON.parse(readFileSync(join(FIXTURES, fixture.replace('.muster.gz', '.balances.json'))));
  for (const { holderId, currency, balance } of balances) {
    expect((await call('ledger/balances', { holderId }))[currency]).toBe(balance);
  }
});
