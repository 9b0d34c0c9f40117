import { z } from 'zod';
import type { Imported } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { eachOf, resultOf, type Work } from '#shared/work.ts';
import type { Hiding } from './hiding.ts';
import type { Found } from './importer.ts';
import { faultIn } from './own-files/envelope.ts';

/** What the GM chose for the records of a preview, by their keys. */
export interface Ticks {
  skip: string[];
  duplicate: string[];
}

function problemWith({ path, line, name }: Found, error: unknown): string {
  const place = [path, line === undefined ? name.slice(0, 60) : `line ${line}`].filter(Boolean).join(', ');
  if (error instanceof Refusal) return `${place}: ${error.message}`;
  if (error instanceof z.ZodError) return `${place}: ${faultIn(error)}`;
  throw error;
}

/** Writes every record that is ticked. One that cannot be written is marked, and the caller takes it all back. */
export function* saveAll(found: Found[], ticks: Ticks, hiding: Hiding): Work<Imported[]> {
  const [skip, duplicate] = [new Set(ticks.skip), new Set(ticks.duplicate)];
  const seen = new Map<string, number>();
  const pairs = found.map((each): [Found, Imported] => {
    const { path, name, noun, questions = [] } = each;
    const stem = `${path}/${name}`;
    seen.set(stem, (seen.get(stem) ?? 0) + 1);
    const key = `${stem}/${seen.get(stem)}`;
    const outcome = skip.has(key) ? 'skipped' : 'added';
    return [
      each,
      {
        key,
        path,
        name,
        noun,
        outcome,
        route: '',
        details: [],
        remarks: [],
        kept: [],
        hidden: [],
        warnings: [],
        questions,
      },
    ];
  });
  for (const stage of ['prepare', 'save'] as const) {
    const ticked = pairs.filter(([each, { outcome }]) => outcome === 'added' && each[stage]);
    yield* eachOf('Importing the records', ticked, function* ([each, record]) {
      try {
        hiding.turnTo(record);
        Object.assign(record, yield* resultOf<unknown>(() => each[stage]?.(!duplicate.has(record.key))));
      } catch (error) {
        Object.assign(record, { outcome: 'refused', remarks: [problemWith(each, error)] });
      }
    });
  }
  return pairs.map(([, record]) => record);
}

export function refuseIfAnyIs(records: Imported[]): void {
  const refused = records.find(({ outcome }) => outcome === 'refused');
  if (refused) throw new Refusal(refused.remarks.join(' '));
}
