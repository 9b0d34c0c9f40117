/** How far one stage of some work has got. */
export interface Progress {
  /** Such as "Laying out the pages". */
  doing: string;
  /** From 0 to 1. Left out when there is no telling. */
  share?: number;
}

type Pause = Progress | Promise<unknown> | undefined;

/**
 * Long work, as a generator that yields wherever it may be paused or dropped: its progress, a promise that it is
 * waiting for, or nothing. An endpoint hands it to its `Job`.
 */
export type Work<Result> = Generator<Pause, Result, undefined>;

function isWork<Result>(value: Result | Work<Result>): value is Work<Result> {
  return Object.prototype.toString.call(value) === '[object Generator]';
}

/** Calls a function that gives either its result or the work towards it. */
export function* resultOf<Result>(make: () => Result | Work<Result>): Work<Result> {
  const made = make();
  return isWork(made) ? yield* made : made;
}

/** `map`, as one stage of some work. */
export function* eachOf<Item, Result>(
  doing: string,
  items: readonly Item[],
  visit: (item: Item, index: number) => Result | Work<Result>,
): Work<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    yield items.length > 1 ? { doing, share: index / items.length } : { doing };
    results.push(yield* resultOf(() => visit(item, index)));
  }
  return results;
}

/** `map` within a stage, which may pause after each item. */
export function* pausing<Item, Result>(
  items: readonly Item[],
  visit: (item: Item) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(visit(item));
    yield;
  }
  return results;
}

/** The same work for `yield*`, with each stretch between its pauses run by `scope`. */
export function within<Result>(
  scope: <Step>(step: () => Step) => Step,
  work: Work<Result>,
): Iterable<Pause, Result, undefined> {
  return {
    [Symbol.iterator]: () => ({
      next: () => scope(() => work.next()),
      return: (result: Result) => scope(() => work.return(result)),
      throw: (error: unknown) => scope(() => work.throw(error)),
    }),
  };
}

/** `await`, within work. */
export function* waitFor<Result>(promise: Promise<Result>): Work<Result> {
  const settled: PromiseSettledResult<Result>[] = [];
  yield Promise.allSettled([promise]).then(([outcome]) => settled.push(outcome));
  const [outcome] = settled;
  if (!outcome) throw new Error('Work that waits can only be run by a job.');
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}

/** Does work that waits for nothing, all at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
