import { SvelteMap } from 'svelte/reactivity';
import type { Call, Reply } from '#shared/protocol.ts';
import type { Progress } from '#shared/work.ts';
import { host } from '../host/index.ts';

/** Quicker work is never shown. */
const MOMENT_MILLISECONDS = 400;
const POLL_MILLISECONDS = 200;

/** This window's calls that are doing long work, by job id. */
export const jobs = new SvelteMap<string, Progress>();

export function cancelJob(job: string): Promise<Reply> {
  return host.send({ name: 'jobs/cancel', input: { job } });
}

/** Sends a call. If it lasts, its progress is followed, or it is cancelled once it is no longer wanted. */
export async function sendAsJob(call: Call, isWanted: () => boolean): Promise<Reply> {
  const job = crypto.randomUUID();
  let answered = false;
  let timer = setTimeout(follow, MOMENT_MILLISECONDS);

  async function follow(): Promise<void> {
    const reply = await (isWanted() ? host.send({ name: 'jobs/progress', input: { job } }) : cancelJob(job));
    if (answered) return;
    if (reply.ok && reply.result) jobs.set(job, reply.result as Progress);
    else jobs.delete(job);
    timer = setTimeout(follow, POLL_MILLISECONDS);
  }

  const reply = await host.send({ ...call, job });
  answered = true;
  clearTimeout(timer);
  jobs.delete(job);
  return reply;
}
