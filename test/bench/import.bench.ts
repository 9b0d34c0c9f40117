import { generateCampaign } from './campaigns.ts';
import { ms, rounded, type Measurement } from './measure.ts';

function lines(count: number, line: (at: number) => string): string {
  return Array.from({ length: count }, (_, at) => line(at)).join('\n');
}

/** Each kind of file, at some multiple of its usual size. */
const KINDS: Record<string, (times: number) => [path: string, text: string][]> = {
  '200 stat blocks': (times) => [
    [
      'book.txt',
      lines(
        200 * times,
        (at) =>
          `Guard ${at}: Agility 3D, dodge 4D, knots 3D+1, Strength 2D. Character Points: 2. Equipment: club ${at} (damage +1D).\n`,
      ),
    ],
  ],
  '500 items': (times) => [
    ['kit.csv', `Item,Damage,Range,Price\n${lines(500 * times, (at) => `Gun ${at},4D,50,${at}`)}`],
  ],
  '100 tables': (times) => [
    [
      'tables.md',
      lines(
        100 * times,
        (at) => `## Table ${at}\n\n|d20|Result|\n|-|-|\n${lines(20, (row) => `|${row + 1}|Row ${row}|`)}\n`,
      ),
    ],
  ],
  '5,000 awards': (times) => [
    [
      'log.csv',
      `Session,Character,Money,Reason\n${lines(5000 * times, (at) => `${at % 100},party,5,Job ${at}`)}`,
    ],
  ],
  '1,000 notes': (times) =>
    Array.from({ length: 1000 * times }, (_, at) => [
      `lore/note ${at}.md`,
      `See [[note ${at + 1}]]. ${'The river is high. '.repeat(100)}`,
    ]),
};

/** Processor time, which a busy machine disturbs less than it does the clock. */
async function timeToImport(texts: [path: string, text: string][]): Promise<number> {
  const { call, workspace } = await generateCampaign('empty', { gameId: 'heavy-gear' });
  const files = texts.map(([path, text]) => ({ path, data: Buffer.from(text).toString('base64') }));
  const start = process.cpuUsage();
  await call('import/run', { files });
  const { user, system } = process.cpuUsage(start);
  workspace.show(null);
  return (user + system) / 1000;
}

export async function measure(): Promise<Measurement[]> {
  const rows: Measurement[] = [];
  for (const [kind, make] of Object.entries(KINDS)) {
    await timeToImport(make(1));
    const [usual, large] = [await timeToImport(make(1)), await timeToImport(make(10))];
    rows.push({
      work: `Import ten times ${kind}`,
      budget: '≤ 12× usual',
      result: `${ms(large)}, ${rounded(large / usual)}×`,
      baseline: `usual ${ms(usual)}`,
      met: large <= 12 * usual,
    });
  }
  return rows;
}
