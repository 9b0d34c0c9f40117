import type { InputOf, ResultOf } from '#main/api/table.ts';
import { dayOf, type Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { go } from '#renderer/app/route.svelte.ts';

export type ShownSession = ResultOf<'sessions/get'>;

export const stateNames: Record<Session['state'], string> = {
  planned: 'planned',
  open: 'playing now',
  played: '',
};

export async function createSession(wanted: InputOf<'sessions/create'>): Promise<void> {
  const session = await run('sessions/create', wanted);
  if (session) go(`#/sessions/${session.id}`);
}

/** Whatever day it was planned for, it is being played today. */
export async function startSession(id: Id): Promise<void> {
  if (await run('sessions/start', { id, date: dayOf(new Date()) })) go(`#/sessions/${id}`);
}
