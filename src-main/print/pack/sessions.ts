import type { Note } from '#shared/notebook.ts';
import { sessionName, type Session } from '#shared/sessions.ts';
import { awaiting } from '#main/campaign/handouts/gifts.ts';
import { handoutsOf } from '#main/campaign/notebook/notes.ts';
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

/** Those that the scenes call for, and any that is shared and that someone still lacks. */
export function handoutsToGive(file: CampaignFile, plan: PlannedScene[]): Note[] {
  const owed = handoutsOf(file).filter((handout) => handout.shared && awaiting(file, handout).length > 0);
  return onceEach([...plan.flatMap(({ handouts }) => handouts), ...owed]);
}
