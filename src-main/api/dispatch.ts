import type { Call, Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Writer } from '#main/campaign/endpoint.ts';
import { reindex } from '#main/campaign/search/indexing.ts';
import { keepingLinks } from '#main/campaign/search/renames.ts';
import type { CampaignFile, ChangedRows } from '#main/store/campaign-file.ts';
import { STEPS } from '#main/store/history.ts';
import { failure } from './failure.ts';
import { api, type Endpoint, type EndpointName, type InputOf, type ResultOf } from './table.ts';
import type { Workspace } from './workspace.ts';

type Success = Extract<Reply, { ok: true }>;

export function endpointNamed(name: string): Endpoint {
  if (!Object.hasOwn(api, name)) throw new Refusal(`There is no command or query called "${name}".`);
  return api[name as EndpointName];
}

function campaignFor({ openFile: file }: Workspace, call: Call): CampaignFile {
  if (call.campaign !== undefined && call.campaign !== file.key) {
    throw new Refusal('That was meant for a campaign that is no longer open, so nothing was changed.');
  }
  return file;
}

function writerFor(workspace: Workspace, file: CampaignFile, reply: Success): Writer {
  function commit<Result>(work: (rows: ChangedRows) => Result): Result {
    const { value, changed } = file.writing((rows) => {
      const result = work(rows);
      reindex(file, rows);
      return result;
    });
    reply.changed.push(...changed);
    workspace.announce(changed);
    return value;
  }
  return {
    outsideHistory: commit,
    step(work) {
      const { label, result } = commit((rows) => file.history.record(() => keepingLinks(file, rows, work)));
      if (reply.changed.includes(STEPS)) reply.step = label;
      return result;
    },
  };
}

async function perform(workspace: Workspace, call: Call): Promise<Success> {
  const endpoint = endpointNamed(call.name);
  const input = endpoint.input.parse(call.input ?? {});
  const reply: Success = { ok: true, result: null, read: [], changed: [], step: null };
  if (endpoint.kind === 'action') return { ...reply, result: await endpoint.run(workspace, input) };

  const file = campaignFor(workspace, call);
  if (endpoint.kind === 'query') {
    // Boxed, because a transaction may not return a promise.
    const { value, read } = file.reading(() => [endpoint.run(file, input)]);
    return { ...reply, result: await value[0], read: [...read] };
  }
  const writer = writerFor(workspace, file, reply);
  reply.result =
    endpoint.kind === 'command'
      ? writer.step(() => endpoint.run(file, input))
      : await endpoint.run(file, input, writer);
  return reply;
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
