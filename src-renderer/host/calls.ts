import type { Call, Reply } from '#shared/protocol.ts';
import { REPLY_HEADER } from '#shared/transport.ts';

export const NO_ANSWER: Reply = {
  ok: false,
  kind: 'fault',
  error: 'Muster is not answering. Check that it is still running.',
};

async function replyIn(response: Response): Promise<Reply> {
  const header = response.headers.get(REPLY_HEADER);
  if (header === null) return (await response.json()) as Reply;
  const reply = JSON.parse(decodeURIComponent(header)) as Extract<Reply<object>, { ok: true }>;
  return { ...reply, result: { ...reply.result, bytes: new Uint8Array(await response.arrayBuffer()) } };
}

/** Addresses are relative, because the page's own address carries the web host's token. */
export async function post(body: string, keepalive = false): Promise<Reply> {
  try {
    return await replyIn(await fetch('api', { method: 'POST', body, keepalive }));
  } catch {
    return NO_ANSWER;
  }
}

export function urlOf(call: Call): string {
  return `api?${new URLSearchParams({ call: JSON.stringify(call) })}`;
}
