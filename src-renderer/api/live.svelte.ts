import { untrack } from 'svelte';
import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import { EVERYTHING } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import { askOnce, isOutdatedBy, lastAnswer } from './answers.ts';
import { send } from './connection.svelte.ts';

export interface Live<Result> {
  /** Undefined until the first answer and after a refusal. While a new answer is on its way, the old one stays. */
  readonly value: Result | undefined;
  readonly error: string | undefined;
  /** Set while the error is that the query was cancelled. It asks again. */
  readonly retry: (() => void) | undefined;
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const watchers = new Set<(tables: string[]) => void>();

host.onChange(({ tables }) => {
  if (tables.length > 0) for (const watcher of watchers) watcher(tables);
});

/**
 * A query's answer, kept fresh for as long as the component lives: it is asked again when its input changes,
 * or a table that it read. While `input` gives null, nothing is asked. A `long` query is cancelled when
 * its input changes or the component goes.
 */
export function live<Name extends EndpointName>(
  name: Name,
  input: () => InputOf<Name> | null = () => ({}) as InputOf<Name>,
  { long = false } = {},
): Live<ResultOf<Name>> {
  let answer = $state.raw<{ value?: ResultOf<Name>; error?: string; retry?: () => void }>({});
  const value = $derived(answer.value);
  const question = $derived(JSON.stringify(input()));

  $effect(() => {
    const asked = JSON.parse(question) as InputOf<Name> | null;
    if (asked === null) {
      answer = {};
      return;
    }
    const last = lastAnswer(name, asked);
    if (last !== undefined) answer = { value: last };
    /** Null while it is not known which tables matter. */
    let read: string[] | null = null;
    let state: 'idle' | 'asking' | 'outdated' | 'ended' = 'idle';

    async function refresh(question: InputOf<Name>): Promise<void> {
      state = 'asking' as typeof state;
      const reply = await (long
        ? send(name, question, undefined, () => state !== 'ended')
        : askOnce(name, question));
      if (state === 'ended') return;
      read = reply.ok ? reply.read : null;
      // Losing the host is no reason to clear the screen, and with it anything unsaved.
      if (reply.ok) answer = { value: reply.result };
      else if (reply.kind === 'cancelled') answer = { error: reply.error, retry };
      else answer = { error: reply.error, value: reply.kind === 'fault' ? answer.value : undefined };
      if (state === 'outdated') return refresh(question);
      state = 'idle';
    }

    function retry(): void {
      answer = {};
      watcher([EVERYTHING]);
    }

    const watcher = (tables: string[]): void => {
      if (read && !isOutdatedBy(tables, read)) return;
      if (state === 'idle') void refresh(asked);
      else state = 'outdated';
    };
    watchers.add(watcher);
    void untrack(() => refresh(asked));
    return () => {
      state = 'ended';
      watchers.delete(watcher);
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return answer.error;
    },
    get retry() {
      return answer.retry;
    },
  };
}
