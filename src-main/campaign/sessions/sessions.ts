import { logLineSchema, sessionSchema, type Session } from '#shared/sessions.ts';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

export const sessions = table('sessions', 'session', sessionSchema);
export const logLines = table('log_lines', 'log line', logLineSchema);

export function openSession(file: CampaignFile): Session | undefined {
  return sessions.where(file, `state = 'open'`)[0];
}

/** The session that things count in now: the open one, or between sessions the last one played. */
export function currentSession(file: CampaignFile): Session | undefined {
  return openSession(file) ?? sessions.where(file, `state = 'played' ORDER BY number DESC LIMIT 1`)[0];
}

/** A session that the caller named, or else the current one. Null is before play began. */
export function sessionIdOr(file: CampaignFile, sessionId: Id | null | undefined): Id | null {
  if (sessionId === undefined) return currentSession(file)?.id ?? null;
  return sessionId === null ? null : sessions.get(file, sessionId).id;
}

/** SQL for the number of the session that a row of `table` counts in; 0 is before play began. */
export function sessionNumberOf(table: string): string {
  return `coalesce((SELECT number FROM sessions WHERE sessions.id = ${table}.sessionId), 0)`;
}

/** Writes a line in the open session's log, if a session is open. */
export function logEvent(file: CampaignFile, text: string, sourceId: Id): void {
  const session = openSession(file);
  if (session)
    logLines.insert(file, {
      sessionId: session.id,
      at: new Date().toISOString(),
      text,
      sourceId,
      shared: false,
    });
}
