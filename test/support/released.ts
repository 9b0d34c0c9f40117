import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '#main/files/resources.ts';
import { newCampaign, scratchFolder } from './campaign.ts';

export const FIXTURES = packagePath('test/fixtures');

/** The bytes of a frozen file, such as `format-1/atz/pack.json`. */
export function frozenBytes(name) {
  return gunzipSync(readFileSync(join(FIXTURES, `${name}.gz`)));
}

/** Opens a copy of a frozen campaign. */
export async function openFrozen(name) {
  const path = join(scratchFolder(), 'old.muster');
  writeFileSync(path, frozenBytes(name));
  const campaign = await newCampaign('atz');
  await campaign.call('app/open', { path });
  return { ...campaign, path };
}
