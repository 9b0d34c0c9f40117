/** One row of the table. A file named `*.bench.ts` exports `measure`, which gives a list of them. */
export interface Measurement {
  work: string;
  budget: string;
  result: string;
  /** What it is compared with, measured in the same run. */
  baseline: string;
  met: boolean;
  /** The figures behind the result, which `--details` prints. */
  details?: string[];
}

/** How long each of `runs` runs took, in milliseconds, quickest first. */
export async function timings(runs: number, work: (run: number) => unknown): Promise<number[]> {
  const taken = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    taken.push(performance.now() - start);
  }
  return taken.sort((a, b) => a - b);
}

/** `percentile(sorted, 95)`. */
export function percentile(sorted: readonly number[], rank: number): number {
  return sorted[Math.ceil((sorted.length * rank) / 100) - 1] ?? NaN;
}

export async function medianTime(runs: number, work: (run: number) => unknown): Promise<number> {
  return percentile(await timings(runs, work), 50);
}

/** To three significant figures: `1,240,000`, `0.512`. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function ms(milliseconds: number): string {
  return `${rounded(milliseconds)} ms`;
}

/** Milliseconds, by what was timed. */
export type Times = Map<string, number>;

export function percentileOf(times: Times, rank: number): number {
  return percentile(
    [...times.values()].sort((a, b) => a - b),
    rank,
  );
}

/** `ledger/list 12 ms`, slowest first, each with its time in `usual` if that is given. */
export function slowest(times: Times, usual?: Times): string[] {
  return [...times]
    .sort(([, a], [, b]) => b - a)
    .map(([name, time]) => `${name} ${ms(time)}${usual ? ` (usual ${ms(usual.get(name) ?? NaN)})` : ''}`);
}
