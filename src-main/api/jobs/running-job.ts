import { setImmediate } from 'node:timers/promises';
import { EVERYTHING } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Progress, Work } from '#shared/work.ts';
import type { Done, WritingJob } from '#main/campaign/endpoint.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { openAside } from '#main/store/open.ts';
import type { Workspace } from '../workspace.ts';
import { takingStep, type Outcome } from '../writer.ts';

/** Runs one call's long work a slice at a time, and lets other calls in between the slices. */
export class RunningJob implements WritingJob {
  /** The caller's name for it. */
  readonly id: string | undefined;
  /** Null unless it has begun long work. */
  progress: Progress | null = null;

  readonly #workspace: Workspace;
  readonly #file: CampaignFile;
  readonly #outcome: Outcome;
  readonly #cancelling = new AbortController();

  constructor(workspace: Workspace, id: string | undefined, outcome: Outcome) {
    this.id = id;
    this.#workspace = workspace;
    this.#file = workspace.openFile;
    this.#outcome = outcome;
  }

  get signal(): AbortSignal {
    return this.#cancelling.signal;
  }

  cancel(why: string): void {
    this.#cancelling.abort(new Refusal(why, 'cancelled'));
  }

  run<Result>(work: Work<Result>): Promise<Result> {
    return this.#inSlices(() => this.#slice(work));
  }

  read<Result>(start: () => Work<Result>): Promise<Result> {
    const file = this.#file;
    let begun: { work: Work<Result>; version: number } | undefined;
    return this.#inSlices(() => {
      const { value, read } = file.reading(() => {
        if (begun?.version !== file.version) begun = { work: start(), version: file.version };
        return this.#slice(begun.work);
      });
      this.#outcome.read = [...read.union(new Set(this.#outcome.read))];
      return value;
    });
  }

  rehearse<Result>(start: (file: CampaignFile) => Work<Result>): Promise<Result> {
    return this.#aside(
      () => this.cancel('The preview was stopped, to make way for another change.'),
      (file) => {
        file.db.exec('BEGIN IMMEDIATE');
        return start(file);
      },
    );
  }

  async step<Result>(busy: string, start: (file: CampaignFile) => Work<Done<Result>>): Promise<Result> {
    const refuse = (): never => {
      throw new Refusal(`${busy} Wait for it or cancel it, then try again.`, 'busy');
    };
    try {
      return await this.#aside(refuse, (file) =>
        takingStep(file, this.#workspace.maker, this.#outcome, () => start(file)),
      );
    } finally {
      if (this.#workspace.file === this.#file) this.#file.changedElsewhere();
      // Even if it came to nothing: whatever was refused meanwhile can now be tried again.
      this.#workspace.announce([EVERYTHING]);
    }
  }

  /** Writes through a second connection, so that every other call sees the campaign as it was until the commit. */
  async #aside<Result>(onRival: () => void, start: (file: CampaignFile) => Work<Result>): Promise<Result> {
    const file = this.#file;
    this.signal.throwIfAborted();
    file.beforeWriting?.();
    const aside = openAside(file);
    // Closing takes back whatever was not committed. It cannot wait: the canceller may be about to write.
    const release = (): void => {
      if (file.beforeWriting === onRival) file.beforeWriting = null;
      aside.close();
    };
    file.beforeWriting = onRival;
    this.signal.addEventListener('abort', release);
    try {
      return await this.run(start(aside));
    } finally {
      release();
    }
  }

  async #inSlices<Result>(slice: () => ReturnType<Work<Result>['next']>): Promise<Result> {
    const cancelled = new Promise((resolve) => this.signal.addEventListener('abort', resolve));
    // Lets a query leave the transaction that it began in.
    await Promise.resolve();
    for (;;) {
      this.signal.throwIfAborted();
      const next = slice();
      if (next.done) return next.value;
      await Promise.race([next.value, cancelled]);
      await setImmediate();
    }
  }

  #slice<Result>(work: Work<Result>): ReturnType<Work<Result>['next']> {
    const until = performance.now() + this.#workspace.sliceMilliseconds;
    for (;;) {
      const next = work.next();
      if (next.done || next.value instanceof Promise) return next;
      this.progress = next.value ?? this.progress;
      if (performance.now() >= until) return next;
    }
  }
}
