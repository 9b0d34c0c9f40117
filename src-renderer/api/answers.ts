import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import { EVERYTHING, type Reply } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import { ask } from './connection.svelte.ts';

const MOST_KEPT = 200;

type Answer<Result = unknown> = Extract<Reply<Result>, { ok: true }>;

const justAsked = new Map<string, Promise<Reply>>();
/** Recent answers, oldest first. */
const kept = new Map<string, Answer>();

const keyOf = (name: EndpointName, input: unknown): string => JSON.stringify([name, input]);

export function isOutdatedBy(tables: string[], read: string[]): boolean {
  return tables.some((table) => table === EVERYTHING || read.includes(table));
}

host.onChange(({ tables }) => {
  for (const [key, { read }] of kept) if (isOutdatedBy(tables, read)) kept.delete(key);
});

/** Gives the kept answer itself if this is the same again, so that nothing need be drawn twice. */
function keep(key: string, reply: Reply): Reply {
  const before = kept.get(key);
  kept.delete(key);
  if (!reply.ok || reply.read.length === 0) return reply;
  const answer = before && JSON.stringify(before.result) === JSON.stringify(reply.result) ? before : reply;
  kept.set(key, answer);
  const [oldest = ''] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return answer;
}

/** Components that ask the same thing at the same moment, as the rows of a list do, share one call. */
export function askOnce<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
): Promise<Reply<ResultOf<Name>>> {
  const key = keyOf(name, input);
  const reply = justAsked.get(key) ?? ask(name, input).then((fresh) => keep(key, fresh));
  justAsked.set(key, reply);
  queueMicrotask(() => justAsked.delete(key));
  return reply as Promise<Reply<ResultOf<Name>>>;
}

/** What a query last answered, if no table that it read has changed since. It is for showing while asking again. */
export function lastAnswer<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
): ResultOf<Name> | undefined {
  return kept.get(keyOf(name, input))?.result as ResultOf<Name> | undefined;
}
