import { finish } from '#shared/work.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { generateCampaign } from './campaigns.ts';
import { medianTime, ms, rounded, type Measurement } from './measure.ts';

const RUNS = 3;

async function timesFor(size): Promise<Record<string, number>> {
  const { workspace, call } = await generateCampaign(size);
  const { file } = workspace;
  const exporting = (as, players = false) =>
    medianTime(RUNS, () => file.reading(() => finish(exportOf(file, { as, players }))));
  const data = Buffer.from((await call('export/campaign', { as: 'json' })).bytes).toString('base64');
  const targets = [];
  for (let run = 0; run < RUNS; run++) targets.push(await generateCampaign('empty'));
  const times = {
    'Export a campaign as JSON': await exporting('json'),
    'Import that JSON': await medianTime(RUNS, (run) =>
      targets[run].call('import/run', { files: [{ path: 'all.json', data }] }),
    ),
    'Export as Markdown': await exporting('markdown'),
    'Export as Markdown for players': await exporting('markdown', true),
    'Export as CSV': await exporting('csv'),
  };
  for (const each of [workspace, ...targets.map((target) => target.workspace)]) each.show(null);
  return times;
}

export async function measure(): Promise<Measurement[]> {
  const [usual, large] = [await timesFor('usual'), await timesFor('large')];
  return Object.keys(usual).map((work) => ({
    work: `${work}, large campaign`,
    budget: '≤ 12× the usual campaign',
    result: `${ms(large[work])}, ${rounded(large[work] / usual[work])}×`,
    baseline: `${ms(usual[work])} for the usual campaign`,
    met: large[work] <= 12 * usual[work],
  }));
}
