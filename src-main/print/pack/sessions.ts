import type { Note } from '#shared/notebook.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { awaiting, giftsOf } from '#main/campaign/handouts/gifts.ts';
import { handoutsOf } from '#main/campaign/notebook/notes.ts';
import { attendeesOf } from '#main/campaign/scenes/checks.ts';
import { planOf, type PlannedScene } from '#main/campaign/scenes/plan.ts';
import { comingSession } from '#main/campaign/scenes/scenes.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Subject } from '../document-kind.ts';

/** The coming session is the usual one, or with none planned the last. */
function listSessions(file: CampaignFile): (Subject & { session: Session })[] {
  const all = sessions.where(file, '1 ORDER BY number DESC');
  const usual = comingSession(file) ?? all[0];
  return all.map((session) => ({
    id: session.id,
    name: sessionName(session),
    aliases: [String(session.number), `Session ${session.number}`],
    detail: session.state === 'played' ? '' : session.state,
    extra: session.id !== usual?.id,
    session,
  }));
}

export const sessionSubjects = {
  none: 'There are no sessions yet. Plan one under Sessions.',
  list: listSessions,
};

export function scenesToPlay(file: CampaignFile, session: Session): PlannedScene[] {
  return planOf(file, session).filter(({ state }) => state !== 'dismissed');
}

export function onceEach<Row extends { id: number | string }>(rows: Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

export function sessionBefore(file: CampaignFile, { number }: Session): Session | undefined {
  return sessions.where(file, `number < ? AND state = 'played' ORDER BY number DESC LIMIT 1`, number)[0];
}

/**
 * Those that the scenes call for, and those that someone still lacks. Of the ones that nobody has, only new and
 * shared ones count, or a GM who keeps no record of giving would get every old handout in every pack.
 */
export function handoutsToGive(file: CampaignFile, session: Session, plan: PlannedScene[]): Note[] {
  const since = sessionBefore(file, session)?.id ?? 0;
  const present = new Set(attendeesOf(file, session).map(({ id }) => id));
  const owed = handoutsOf(file)
    .filter(({ id, shared }) => shared && (id > since || giftsOf(file, id).length > 0))
    .filter((handout) => awaiting(file, handout).some(({ id }) => present.has(id)));
  return onceEach([...plan.flatMap(({ handouts }) => handouts), ...owed]);
}
