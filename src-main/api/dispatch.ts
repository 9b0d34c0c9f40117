import type { Call, Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { failure } from './failure.ts';
import { RunningJob } from './jobs/running-job.ts';
import { runCommand } from './showing.ts';
import { api, type Endpoint, type EndpointName, type InputOf, type ResultOf } from './table.ts';
import type { Workspace } from './workspace.ts';
import { writerFor } from './writer.ts';

type Success = Extract<Reply, { ok: true }>;

export function endpointNamed(name: string): Endpoint {
  if (!Object.hasOwn(api, name)) throw new Refusal(`There is no command or query called "${name}".`);
  return api[name as EndpointName];
}

function campaignFor({ openFile: file }: Workspace, call: Call): CampaignFile {
  if (call.campaign !== undefined && call.campaign !== file.key) {
    throw new Refusal(
      'That was meant for a campaign that is no longer open, so nothing was changed.',
      'closed',
    );
  }
  return file;
}

async function perform(workspace: Workspace, call: Call): Promise<Success> {
  const endpoint = endpointNamed(call.name);
  const input = endpoint.input.parse(call.input ?? {});
  const reply: Success = { ok: true, result: null, read: [], changed: [], step: null };
  if (endpoint.kind === 'action') return { ...reply, result: await endpoint.run(workspace, input) };

  const file = campaignFor(workspace, call);
  const writer = writerFor(workspace, file, reply);
  if (endpoint.kind === 'command') {
    reply.result = runCommand(file, writer, endpoint, input, call.shown);
    return reply;
  }
  const job = new RunningJob(workspace, call.job, reply);
  workspace.jobs.add(job);
  try {
    if (endpoint.kind === 'task') reply.result = await endpoint.run(file, input, writer, job);
    else {
      const { value, read } = file.reading(() => endpoint.run(file, input, job));
      reply.read = [...read];
      reply.result = await value;
    }
    return reply;
  } finally {
    workspace.jobs.delete(job);
  }
}

/** The one way in for every host. It never throws. */
export function dispatch(workspace: Workspace, call: Call): Promise<Reply> {
  return perform(workspace, call).catch(failure);
}

/** Calls an endpoint from code in this process, with types. A refusal is thrown. */
export async function callApi<Name extends EndpointName>(
  workspace: Workspace,
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name>> {
  return (await perform(workspace, { name, input })).result as ResultOf<Name>;
}
