import { unclosedIn } from '#shared/markdown/secrets.ts';
import type { Work } from '#shared/work.ts';

/** Set only while some work that is collecting takes a step, so that other calls in between add nothing. */
let collected: Set<string> | undefined;

/** Each text of a record passes through this on its way to players. */
export function noteOpenMark(record: unknown, text: string): string {
  const warning = collected && unclosedIn(text);
  const { name, title } = record as { name?: string; title?: string };
  if (warning) collected?.add([name ?? title, warning].filter(Boolean).join(': '));
  return text;
}

/** Does some work, and gives a warning for each text that it made for players in which a marker is left open. */
export function* warningOfOpenMarks<Result>(
  work: Work<Result>,
): Work<{ result: Result; warnings: string[] }> {
  const warnings = new Set<string>();
  for (;;) {
    let step;
    try {
      collected = warnings;
      step = work.next();
    } finally {
      collected = undefined;
    }
    if (step.done) return { result: step.value, warnings: [...warnings] };
    yield step.value;
  }
}
