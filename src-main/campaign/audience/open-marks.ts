import { AsyncLocalStorage } from 'node:async_hooks';
import { unclosedIn } from '#shared/markdown/secrets.ts';
import { within, type Work } from '#shared/work.ts';

/** The warnings of the work that is running. Calls that come between its steps have none. */
const warningsNow = new AsyncLocalStorage<Set<string>>();

/** Each text of a record passes through this on its way to players. */
export function noteOpenMark(record: unknown, text: string): string {
  const warnings = warningsNow.getStore();
  const warning = warnings && unclosedIn(text);
  const { name, title } = record as { name?: string; title?: string };
  if (warning) warnings.add([name ?? title, warning].filter(Boolean).join(': '));
  return text;
}

/** Does some work, and gives a warning for each text that it made for players in which a marker is left open. */
export function* warningOfOpenMarks<Result>(
  work: Work<Result>,
): Work<{ result: Result; warnings: string[] }> {
  const warnings = new Set<string>();
  const result = yield* within((step) => warningsNow.run(warnings, step), work);
  return { result, warnings: [...warnings] };
}
