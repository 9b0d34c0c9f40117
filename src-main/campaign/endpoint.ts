import type { z } from 'zod';
import type { Work } from '#shared/work.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { StepName } from '#main/store/history.ts';

/** What a command returns: its line in History, and its result. */
export interface Done<Result> extends StepName {
  result: Result;
  /** What the GM would not expect of it, a sentence each. A screen shows these before it is done. */
  notices?: string[];
}

interface Described<Input extends z.ZodType> {
  /** One line, for `muster call --list`. */
  summary: string;
  input: Input;
}

/** Changes the campaign: synchronously, in one transaction, as one undo step. */
export interface Command<Input extends z.ZodType = z.ZodType, Result = unknown> extends Described<Input> {
  kind: 'command';
  /** Its button does not say what it does to the books, so a screen shows any change to them first. */
  showsFirst?: boolean;
  /** The same, for only some of its uses. */
  showsFirstIf?(file: CampaignFile, input: z.output<Input>): boolean;
  run(file: CampaignFile, input: z.output<Input>): Done<Result>;
}

/** Runs work that can pass half a second. Other calls are answered meanwhile, and it can be watched and cancelled. */
export interface Job {
  /** Aborted when the job is cancelled, for what runs on another thread. */
  signal: AbortSignal;
  /** Work that does not use the file. */
  run<Result>(work: Work<Result>): Promise<Result>;
  /** Work that reads one state of the campaign: if that changes, it starts again. */
  read<Result>(start: () => Work<Result>): Promise<Result>;
}

/** A task's job can also write, to the file that it hands to the work. Nobody else sees that until it is done. */
export interface WritingJob extends Job {
  /** One undo step. Any other change is refused meanwhile, with the sentence `busy`. */
  step<Result>(busy: string, start: (file: CampaignFile) => Work<Done<Result>>): Promise<Result>;
  /** Takes back all that it wrote. Any other change cancels it. */
  rehearse<Result>(start: (file: CampaignFile) => Work<Result>): Promise<Result>;
}

/** Changes nothing. After its first `await`, it reads only through its job. */
export interface Query<Input extends z.ZodType = z.ZodType, Result = unknown> extends Described<Input> {
  kind: 'query';
  run(file: CampaignFile, input: z.output<Input>, job: Job): Result | Promise<Result>;
}

/** The transactions that a task may run. */
export interface Writer {
  /** One undo step, as a command would make. `approve` sees it before it is committed, and may throw. */
  step<Result>(work: () => Done<Result>, approve?: (done: Done<Result>) => void): Result;
  /** A change that is not itself a step: storing a picture, or undoing. */
  outsideHistory<Result>(work: () => Result): Result;
  /** Writes a draft for the window with the id `by`. No query is asked again for it. */
  draft(by: string, work: () => void): void;
}

/** Changes the campaign after slow work such as decoding a file, or outside history. */
export interface Task<Input extends z.ZodType = z.ZodType, Result = unknown> extends Described<Input> {
  kind: 'task';
  run(file: CampaignFile, input: z.output<Input>, writer: Writer, job: WritingJob): Result | Promise<Result>;
}

export function command<Input extends z.ZodType, Result>(
  definition: Omit<Command<Input, Result>, 'kind'>,
): Command<Input, Result> {
  return { kind: 'command', ...definition };
}

export function query<Input extends z.ZodType, Result>(
  definition: Omit<Query<Input, Result>, 'kind'>,
): Query<Input, Result> {
  return { kind: 'query', ...definition };
}

export function task<Input extends z.ZodType, Result>(
  definition: Omit<Task<Input, Result>, 'kind'>,
): Task<Input, Result> {
  return { kind: 'task', ...definition };
}

/** `label` is what History shows, as an instruction: "Raise Jayde’s Gunnery to 5D+1". */
export function done(label: string): Done<null>;
export function done<Result>(label: string, result: Result, mergeKey?: string): Done<Result>;
export function done(label: string, result: unknown = null, mergeKey?: string): Done<unknown> {
  return { label, result, mergeKey };
}
