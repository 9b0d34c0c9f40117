import type { z } from 'zod';
import { EVERYTHING, type Change } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Maker } from '#shared/history.ts';
import type { RunningJob } from './jobs/running-job.ts';

/** What one running Muster has open, and the windows that want to hear of changes to it. */
export class Workspace {
  /** Whose steps the calls made here are. */
  readonly maker: Maker;
  /** Why the open campaign's last automatic backup failed, if it did. */
  backupFailure: string | null = null;
  /** The queries and tasks that have not answered yet. */
  readonly jobs = new Set<RunningJob>();
  /** How long a job works before it lets other calls in. */
  sliceMilliseconds = 15;
  #file: CampaignFile | null = null;
  readonly #listeners = new Set<(change: Change) => void>();

  constructor(maker: Maker = 'gm') {
    this.maker = maker;
  }

  get file(): CampaignFile | null {
    return this.#file;
  }

  /** The open campaign, or a refusal. */
  get openFile(): CampaignFile {
    if (!this.#file) throw new Refusal('No campaign is open.', 'closed');
    return this.#file;
  }

  stopJobs(): void {
    for (const job of this.jobs) job.cancel('That was stopped, because its campaign was closed.');
  }

  /** Closes the open campaign, if there is one, and shows this one instead. */
  show(file: CampaignFile | null): void {
    this.stopJobs();
    this.#file?.close();
    this.#file = file;
    this.backupFailure = null;
    this.announce([EVERYTHING]);
  }

  /** Returns the function that stops listening. */
  listen(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  announce(tables: string[]): void {
    if (tables.length > 0) this.tell({ tables });
  }

  tell(change: Change): void {
    for (const listener of this.#listeners) listener(change);
  }
}

/** An endpoint that needs no open campaign, such as the one that opens one. */
export interface Action<Input extends z.ZodType = z.ZodType, Result = unknown> {
  kind: 'action';
  summary: string;
  input: Input;
  run(workspace: Workspace, input: z.output<Input>): Result | Promise<Result>;
}

export function action<Input extends z.ZodType, Result>(
  definition: Omit<Action<Input, Result>, 'kind'>,
): Action<Input, Result> {
  return { kind: 'action', ...definition };
}
