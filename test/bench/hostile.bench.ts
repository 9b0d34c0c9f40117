import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { sumOf } from '#shared/numbers.ts';
import { HOSTILE_MARKDOWN } from '#test/support/hostile-markdown.ts';
import { HOSTILE_WORKBOOKS } from '#test/support/workbooks.ts';
import type { Cost } from './hostile-paths.ts';
import { ms, rounded, type Measurement } from './measure.ts';

const KINDS = [
  { kind: 'Markdown', shapes: HOSTILE_MARKDOWN, usual: 490_000, sizes: '490 kB and 4.9 MB' },
  { kind: 'Workbooks', shapes: HOSTILE_WORKBOOKS, usual: 2000, sizes: '2,000 and 20,000 items' },
];
const WORST =
  '^(unclosed links|emphasis|tangled emphasis|a long table|deep lines|a far cell|a diagonal|many sheets|one long text, often)$';
const MINUTES = 20;
/** A path that takes less than this at the usual size is mostly noise. */
const LEAST_MS = 50;

interface Run {
  costs: Record<string, Cost>;
  megabytes: number;
}

/** In a process of its own, under a cap on memory and time. Null if it passes either, or fails. */
function run(shape: string, size: number): Run | null {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['--max-old-space-size=1024', join(import.meta.dirname, 'hostile-paths.ts'), shape, String(size)],
    { encoding: 'utf8', timeout: MINUTES * 60_000, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  return status === 0 ? JSON.parse(stdout) : null;
}

function growthOf(shape: string, size: number) {
  const [usual, large] = [run(shape, size), run(shape, 10 * size)];
  if (!usual || !large)
    return [{ name: `${shape}: failed`, before: 0, time: 0, times: Infinity, megabytes: 0 }];
  return Object.entries(large.costs).map(([path, { time, refused }]) => {
    const before = usual.costs[path].time;
    const name = `${shape}, ${path}${refused ? ', refused' : ''}`;
    return { name, before, time, times: time / Math.max(before, LEAST_MS), megabytes: large.megabytes };
  });
}

export async function measure(): Promise<Measurement[]> {
  const wanted = new RegExp(process.env.MUSTER_SHAPES ?? WORST);
  return KINDS.flatMap(({ kind, shapes, usual, sizes }) => {
    const names = Object.keys(shapes).filter((name) => wanted.test(name));
    const all = names.flatMap((name) => growthOf(name, usual));
    if (all.length === 0) return [];
    const most = (key: 'time' | 'times' | 'megabytes') => all.toSorted((a, b) => b[key] - a[key])[0];
    const [steepest, slowest] = [most('times'), most('time')];
    const [before, after] = [sumOf(all, (each) => each.before), sumOf(all, (each) => each.time)];
    return {
      work: `${kind} in ${names.length} hostile shapes, at ${sizes}, CPU time`,
      budget: '≤ 12× usual on every path, in a heap of 1 GB',
      result: `${rounded(after / before)}× in all; steepest ${rounded(steepest.times)}× (${steepest.name}); slowest ${ms(slowest.time)} (${slowest.name}); at most ${rounded(most('megabytes').megabytes)} MB resident`,
      baseline: `usual ${ms(steepest.before)} and ${ms(slowest.before)}`,
      met: steepest.times <= 12,
      details: all.map(
        ({ name, before, time, times }) => `${name}: ${ms(before)}, then ${ms(time)}, ${rounded(times)}×`,
      ),
    };
  });
}
