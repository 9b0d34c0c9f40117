import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { api } from '#main/api/table.ts';
import { packagePath } from '#main/files/resources.ts';
import { startServer } from '#test/support/command-line.ts';
import { build } from '../../scripts/set-up.js';
import { campaignPath } from './campaigns.ts';
import { rounded, type Measurement } from './measure.ts';

const IDLE_SECONDS = 25;
/** The first is no part of an evening, and the second is for another game. */
const SKIPPED = ['campaign/check', 'homebrew/gameForm'];

/** An evening's use: every list, many records and searches, a new picture, a forecast and some printing. */
async function use(call): Promise<void> {
  for (const [name, { kind, input }] of Object.entries(api))
    if (kind === 'query' && input.safeParse({}).success && !SKIPPED.includes(name)) await call(name);
  const characters = await call('characters/list');
  for (const { id, name } of characters.slice(0, 100)) {
    await call('characters/get', { id });
    await call('search/find', { text: name.slice(0, 3) });
    await call('log/add', { text: name });
  }
  await call('pictures/add', { data: readFileSync(packagePath('resources/icon.png'), 'base64') });
  await call('forecast/run', { id: (await call('encounters/list'))[0].id, runs: 1000 });
  await call('print/pdf', { kind: 'sheets', ids: characters.slice(0, 6).map(({ id }) => id) });
}

export async function measure(): Promise<Measurement[]> {
  build();
  const path = await campaignPath('large');
  const server = await startServer(['--port', '0'], { program: packagePath('bin/muster.js') });
  const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024;
  const bare = megabytes();
  await server.call('app/open', { path });
  await use(server.call);
  const busy = megabytes();
  await setTimeout(IDLE_SECONDS * 1000);
  const idle = megabytes();
  await server.stop();
  return [
    {
      work: `Resident memory of the built \`muster serve\`, ${IDLE_SECONDS} s after using a large campaign`,
      budget: '≤ 200 MB',
      result: `${rounded(idle)} MB (${rounded(busy)} MB straight after)`,
      baseline: `${rounded(bare)} MB with no campaign open`,
      met: idle <= 200,
    },
  ];
}
