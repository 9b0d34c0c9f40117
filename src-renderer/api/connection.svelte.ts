import type { EndpointName, InputOf, ResultOf } from '#main/api/table.ts';
import { EVERYTHING, type Reply } from '#shared/protocol.ts';
import { host } from '../host/index.ts';
import { sendAsJob } from './jobs.svelte.ts';

/** Which campaign this window shows: undefined until the host has said, null on the start screen. */
export const connection = $state<{ campaign: string | null | undefined }>({ campaign: undefined });

function inFormWords(reply: Reply): Reply {
  return reply.ok ? reply : { ...reply, error: reply.onScreen ?? reply.error };
}

/**
 * The bare call. It names the campaign on screen, so that it can never change another.
 * Long work is cancelled once `isWanted` says no.
 */
export function send<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  campaign: string | null | undefined = connection.campaign,
  isWanted: () => boolean = () => true,
): Promise<Reply<ResultOf<Name>>> {
  return sendAsJob({ name, input, campaign: campaign ?? undefined }, isWanted).then(inFormWords) as Promise<
    Reply<ResultOf<Name>>
  >;
}

/** The bare call of a command, which waits for the GM if it would do more than they have been `shown`. */
export function sendShown<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
  shown: string[],
  campaign: string | null | undefined = connection.campaign,
): Promise<Reply<ResultOf<Name>>> {
  const call = { name, input, shown, campaign: campaign ?? undefined };
  return sendAsJob(call, () => true).then(inFormWords) as Promise<Reply<ResultOf<Name>>>;
}

/** The bare call of a quick query. */
export function ask<Name extends EndpointName>(
  name: Name,
  input: InputOf<Name>,
): Promise<Reply<ResultOf<Name>>> {
  return host.ask({ name, input, campaign: connection.campaign ?? undefined }).then(inFormWords) as Promise<
    Reply<ResultOf<Name>>
  >;
}

export async function findCampaign(): Promise<void> {
  const reply = await ask('app/state', {});
  if (reply.ok) connection.campaign = reply.result.campaign;
}

host.onChange(({ tables }) => {
  if (tables.includes(EVERYTHING)) void findCampaign();
});
void findCampaign();
