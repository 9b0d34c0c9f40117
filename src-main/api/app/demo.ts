import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { dayOf } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { packagePath } from '#main/files/resources.ts';
import { callApi, dispatch } from '../dispatch.ts';
import type { Workspace } from '../workspace.ts';

const scriptSchema = z.array(
  z.strictObject({ call: z.string(), input: z.unknown().optional(), as: z.string().optional() }),
);

interface Scope {
  folder: string;
  results: Record<string, unknown>;
}

/** `day-14` is a date, `file:map.png` a file beside the script, and `jayde.id` part of an earlier result. */
function lookUp(reference: string, { folder, results }: Scope): unknown {
  if (reference.startsWith('file:')) return readFileSync(join(folder, reference.slice(5)), 'base64');
  if (/^day([+-]\d+)?$/.test(reference)) {
    const moment = new Date();
    moment.setDate(moment.getDate() + Number(reference.slice(3)));
    return dayOf(moment);
  }
  const value = reference
    .split('.')
    .reduce<unknown>((part, field) => (part as Scope['results'] | undefined)?.[field], results);
  if (value === undefined) throw new Error(`The demo refers to @${reference}, which no earlier call gave.`);
  return value;
}

function filledIn(value: unknown, scope: Scope): unknown {
  if (typeof value === 'string') return value.startsWith('@') ? lookUp(value.slice(1), scope) : value;
  if (Array.isArray(value)) return value.map((each) => filledIn(each, scope));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, each]) => [String(filledIn(field, scope)), filledIn(each, scope)]),
  );
}

/** The scripts play in a moment, so each session's log is spread over three hours of its own evening. */
async function spreadLogs(workspace: Workspace): Promise<void> {
  for (const { id: sessionId, date } of await callApi(workspace, 'sessions/list', {})) {
    const lines = await callApi(workspace, 'log/list', { sessionId });
    for (const [index, { id, text }] of lines.entries()) {
      const moment = new Date(`${date}T19:00`);
      moment.setMinutes(((index + (text.length % 10) / 10) * 180) / lines.length);
      await callApi(workspace, 'log/edit', { id, changes: { at: moment.toISOString() } });
    }
  }
}

/** Plays a game's demo scripts, in name order, through the same API as a GM uses. */
export async function playDemo(workspace: Workspace, gameId: string): Promise<void> {
  const scope: Scope = { folder: packagePath(`resources/games/${gameId}/demo`), results: {} };
  if (!existsSync(scope.folder)) throw new Refusal('That game has no demo.');
  for (const script of readdirSync(scope.folder)
    .filter((name) => /^\d+-.*\.json$/.test(name))
    .sort()) {
    const steps = scriptSchema.parse(JSON.parse(readFileSync(join(scope.folder, script), 'utf8')));
    for (const [index, step] of steps.entries()) {
      const reply = await dispatch(workspace, { name: step.call, input: filledIn(step.input, scope) });
      if (!reply.ok) throw new Error(`${script}, call ${index + 1} (${step.call}): ${reply.error}`);
      if (step.as !== undefined) scope.results[step.as] = reply.result;
    }
  }
  await spreadLogs(workspace);
}
