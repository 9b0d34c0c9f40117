import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { timelineEventSchema, type TimelineEvent } from '#shared/timeline.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionNumberOf } from '../sessions/sessions.ts';

export const timelineEvents = table('timeline_events', 'timeline event', timelineEventSchema);

type SessionEntry = Pick<Session, 'id' | 'number' | 'title' | 'date' | 'worldDate' | 'state'>;
export type TimelineEntry = ({ kind: 'session' } & SessionEntry) | ({ kind: 'event' } & TimelineEvent);

/** Sessions and events, earliest first. The events after a deleted session follow the one before it. */
export function timelineOf(file: CampaignFile): TimelineEntry[] {
  const events = new Map(timelineEvents.all(file).map((event) => [event.id, event]));
  const rows = file.all<SessionEntry>(
    `SELECT id, number, title, date, worldDate, state, -1 AS stray, 0 AS position
     FROM sessions WHERE NOT deleted
     UNION ALL SELECT id, ${sessionNumberOf('timeline_events')}, '', '', '', '',
       coalesce((SELECT id FROM sessions WHERE id = sessionId AND deleted), 0), position
     FROM timeline_events WHERE NOT deleted ORDER BY number, stray, position, id`,
  );
  return rows.map((row) => {
    const event = events.get(row.id);
    return event ? { kind: 'event', ...event } : { kind: 'session', ...row };
  });
}

/** Adds an event after the others that follow its session. */
export function addEvent(
  file: CampaignFile,
  event: Omit<TimelineEvent, 'id' | 'position' | 'deleted'>,
): TimelineEvent {
  const [last] = timelineEvents.where(file, 'sessionId IS ? ORDER BY position DESC LIMIT 1', event.sessionId);
  return timelineEvents.insert(file, { ...event, position: (last?.position ?? -1) + 1 });
}

/** Moves an event past its neighbour, which may be a session. */
export function moveEvent(file: CampaignFile, id: Id, by: -1 | 1): void {
  const entries = timelineOf(file);
  const at = entries.findIndex((entry) => entry.id === id);
  entries.splice(Math.max(0, at + by), 0, ...entries.splice(at, 1));
  let sessionId: Id | null = null;
  let position = 0;
  for (const entry of entries) {
    if (entry.kind === 'session') [sessionId, position] = [entry.id, 0];
    else {
      if (entry.sessionId !== sessionId || entry.position !== position)
        timelineEvents.update(file, entry.id, { sessionId, position });
      position++;
    }
  }
}
