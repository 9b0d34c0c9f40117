import { z } from 'zod';
import type { Call, Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { dispatch } from '#main/api/dispatch.ts';
import { failure } from '#main/api/failure.ts';
import { api, type EndpointName } from '#main/api/table.ts';
import type { Workspace } from '#main/api/workspace.ts';

/** Whose window a call comes from. */
export type Audience = 'gm' | 'players';

export const callSchema = z.object({
  name: z.string(),
  input: z.unknown().optional(),
  campaign: z.string().optional(),
  job: z.string().optional(),
  shown: z.array(z.string()).optional(),
});

export function isQuery({ name }: Call): boolean {
  return Object.hasOwn(api, name) && api[name as EndpointName].kind === 'query';
}

/** The GM may call anything. The players' window may only read what was sent to it. */
export async function answer(workspace: Workspace, audience: Audience, call: Call): Promise<Reply> {
  const isAllowed = audience === 'gm' || (isQuery(call) && call.name.startsWith('playerScreen/view'));
  return isAllowed ? dispatch(workspace, call) : failure(new Refusal('Only the GM’s window can do that.'));
}
