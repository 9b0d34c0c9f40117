import { logLineSchema, sessionSchema, type Session } from '#shared/sessions.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

export const sessions = table('sessions', 'session', sessionSchema);
export const logLines = table('log_lines', 'log line', logLineSchema);

/** SQL for the order of sessions: those played by date, then the open one, then those planned. */
export const IN_ORDER = `state = 'planned', state = 'open', date, id`;

export function openSession(file: CampaignFile): Session | undefined {
  return sessions.where(file, `state = 'open'`)[0];
}

/** The session that things count in now: the open one, or between sessions the last one played. */
export function currentSession(file: CampaignFile): Session | undefined {
  return openSession(file) ?? sessions.where(file, `state = 'played' ORDER BY number DESC LIMIT 1`)[0];
}

/** A session that the caller named, even one that is only planned, or else the current one. */
export function plannedOrCurrent(file: CampaignFile, sessionId: Id | null | undefined): Id | null {
  if (sessionId === undefined) return currentSession(file)?.id ?? null;
  return sessionId === null ? null : sessions.get(file, sessionId).id;
}

/**
 * The session that something counts in: the one named, or else the current one. Null is before play began. One that
 * has been deleted will do, since what it recorded can still be amended.
 */
export function sessionIdOr(file: CampaignFile, sessionId: Id | null | undefined): Id | null {
  const named = sessions.find(file, sessionId ?? null);
  if (named?.state === 'planned')
    throw new Refusal(`Session ${named.number} has not been played yet. Start it first.`);
  return named?.id ?? plannedOrCurrent(file, sessionId);
}

/**
 * SQL for the rows that count in the session whose id is bound to it: its own, and those of deleted sessions that
 * came next. The first session also has those of any deleted before it.
 */
export const COUNTS_IN = `sessionId IN (SELECT other.id FROM sessions AS own JOIN sessions AS other
  ON other.number IN (own.number, iif(own.number = 1, 0, NULL)) WHERE own.id = ?)`;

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
