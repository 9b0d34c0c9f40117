import { statSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { mock } from 'node:test';
import { callApi } from '#main/api/dispatch.ts';
import { backUpMeanwhile } from '#main/store/backups/make.ts';
import { backupsOf, shelfOf } from '#main/store/backups/shelf.ts';
import { addBulk, bytesUnder } from '#test/support/backups.ts';
import { generateCampaign } from './campaigns.ts';
import { medianTime, ms, rounded, type Measurement } from './measure.ts';

const DAYS = 30;
const A_DAY = 3;
const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

export async function measure(): Promise<Measurement[]> {
  const { workspace, path } = await generateCampaign('usual');
  for (let picture = 0; picture < 100; picture++) addBulk(workspace, 2_000_000);
  mock.timers.enable({ apis: ['Date'], now: Date.now() });
  const pauses = monitorEventLoopDelay();
  pauses.enable();
  const time = await medianTime(DAYS * A_DAY, async (run) => {
    mock.timers.tick(86_400_000 / A_DAY);
    await callApi(workspace, 'campaign/rename', { name: `Evening ${run}` });
    await backUpMeanwhile(workspace.file, 'routine');
  });
  const [whole, used, kept] = [statSync(path).size, bytesUnder(shelfOf(path)), backupsOf(path).length];
  workspace.show(null);
  return [
    {
      work: `Disk for a month of routine backups, ${A_DAY} a day, of the usual campaign with 200 MB of pictures`,
      budget: '< 1 GB',
      result: `${megabytes(used)} for the ${kept} that are kept, ${rounded(used / whole)}×`,
      baseline: `${megabytes(kept * whole)} as whole files`,
      met: used < 1e9,
      details: [`a backup takes ${ms(time)}`, `the longest pause was ${ms(pauses.max / 1e6)}`],
    },
  ];
}
