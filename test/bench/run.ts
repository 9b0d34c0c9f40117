import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Measurement } from './measure.ts';

const DOCUMENT = new URL('../../docs/performance.md', import.meta.url);
const SUFFIX = '.bench.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { write: { type: 'boolean' }, details: { type: 'boolean' }, child: { type: 'boolean' } },
});

/** Each benchmark has a process to itself, so that none warms or litters another's. */
function measureApart(name: string): Measurement[] {
  const command = ['--expose-gc', fileURLToPath(import.meta.url), '--child', name];
  const output = execFileSync(process.execPath, command, {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output.trim().split('\n').at(-1) ?? '');
}

function tableRow(name: string, { work, budget, result, baseline, met }: Measurement): string {
  return `| ${[`\`${name}\``, work, budget, result, baseline || 'none', met ? 'yes' : '**no**'].join(' | ')} |`;
}

/** Replaces the rows of the benchmarks that were run, and keeps the others. */
function record(measured: Map<string, Measurement[]>): void {
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, ${process.platform} ${process.arch}, Node ${process.versions.node}`;
  const text = readFileSync(DOCUMENT, 'utf8')
    .replace(/^Hardware: .*$/m, `Hardware: ${machine}.`)
    .replace(/(?<=^\| Benchmark.*\n.*\n)(?:\|.*\n)*/m, (table) => {
      const nameOf = (row: string): string => row.split('`')[1] ?? '';
      const kept = table.split('\n').filter((row) => row && !measured.has(nameOf(row)));
      const fresh = [...measured].flatMap(([name, rows]) => rows.map((row) => tableRow(name, row)));
      return `${[...kept, ...fresh].sort((a, b) => nameOf(a).localeCompare(nameOf(b))).join('\n')}\n`;
    });
  writeFileSync(DOCUMENT, text);
}

if (values.child) {
  const { measure } = await import(`./${positionals[0]}${SUFFIX}`);
  console.log(JSON.stringify(await measure()));
} else {
  const known = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const unknown = positionals.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${known.join(', ')}.`);

  const folder = mkdtempSync(join(tmpdir(), 'muster-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  process.env.MUSTER_BENCH_FOLDER ??= folder;
  process.env.MUSTER_SEED ??= String(Date.now() % 100_000);

  const measured = new Map<string, Measurement[]>();
  for (const name of positionals.length > 0 ? positionals : known) {
    const rows = measureApart(name);
    measured.set(name, rows);
    for (const { work, budget, result, baseline, met, details = [] } of rows) {
      console.log(`${met ? 'met   ' : 'MISSED'} ${work}\n       ${result} (budget ${budget})`);
      if (baseline) console.log(`       baseline: ${baseline}`);
      if (values.details) for (const line of details) console.log(`         ${line}`);
      if (!met) process.exitCode = 1;
    }
  }
  if (values.write) record(measured);
}
