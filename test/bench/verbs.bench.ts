import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packagePath } from '#main/files/resources.ts';
import { startServer } from '#test/support/command-line.ts';
import { build } from '../../scripts/set-up.js';
import { generateCampaign } from './campaigns.ts';
import { medianTime, ms, slowest, type Measurement, type Times } from './measure.ts';

const PROGRAM = packagePath('bin/muster.js');
const RUNS = 3;

const node = (...args) => execFileSync(process.execPath, args, { maxBuffer: Infinity });
const muster = (...args) => node(PROGRAM, ...args);

async function timeEach(verbs, runs): Promise<Times> {
  const times = new Map();
  for (const [name, verb] of Object.entries(verbs)) times.set(name, await medianTime(runs, verb));
  return times;
}

async function timeVerbs(size): Promise<{ quick: Times; whole: Times }> {
  const { path, call, workspace } = await generateCampaign(size);
  const [pc] = await call('characters/list', { kind: 'pc' });
  const [encounter] = await call('encounters/list');
  workspace.show(null);
  const beside = (name) => join(dirname(path), name);
  writeFileSync(beside('note.md'), '# A note\n\nIt is short.\n');
  // This makes the hourly backup, and fills Node's compile cache.
  muster('call', path, 'campaign/get');

  const quick = {
    roll: () => muster('roll', '3D+1', '--game', 'heavy-gear'),
    odds: () => muster('odds', '3D+1', '--game', 'heavy-gear', '--vs', '12'),
    new: (run) => muster('new', beside(`${run}.muster`), '--game', 'heavy-gear'),
    serve: async () => (await startServer([path, '--port', '0'], { program: PROGRAM })).stop(),
    call: () => muster('call', path, 'overview/get'),
    print: () => muster('print', path, 'sheets', pc.name, '--out', beside('sheet.pdf')),
    import: () => muster('import', path, beside('note.md')),
    forecast: () => muster('forecast', path, encounter.name, '--runs', '100'),
  };
  const whole = {
    check: () => muster('check', path),
    export: () => muster('export', path, '--as', 'json', '--out', beside('all.json')),
  };
  return { quick: await timeEach(quick, size === 'large' ? RUNS : 1), whole: await timeEach(whole, 1) };
}

export async function measure(): Promise<Measurement[]> {
  build();
  const [usual, large] = [await timeVerbs('usual'), await timeVerbs('large')];
  return [
    {
      work: 'The built command line on a large campaign, start-up included: one roll, sheet or note, 100 fights',
      budget: 'each ≤ 1 s',
      result: slowest(large.quick).join(', '),
      baseline: `${ms(await medianTime(RUNS, () => node('-e', '')))} for Node to start`,
      met: Math.max(...large.quick.values()) <= 1000,
      details: slowest(large.quick, usual.quick),
    },
    {
      work: 'The verbs that read all of a large campaign',
      budget: '≤ 12× the usual campaign',
      result: slowest(large.whole).join(', '),
      baseline: `${slowest(usual.whole).join(', ')} on the usual campaign`,
      met: [...large.whole].every(([name, time]) => time <= 12 * usual.whole.get(name)),
    },
  ];
}
