import type { Encounter } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { comingSession, scenesOf } from '../scenes/scenes.ts';
import { currentSession, sessions } from '../sessions/sessions.ts';

/** Between sessions, a fight that was prepared for a planned one belongs there, and not in the last one played. */
function plannedFor(file: CampaignFile, { id, sessionId }: Encounter): Session | undefined {
  const coming = comingSession(file);
  if (coming?.state !== 'planned') return undefined;
  if (scenesOf(file, coming.id).some(({ encounterIds }) => encounterIds.includes(id))) return coming;
  const own = sessions.live(file, sessionId);
  return own?.state === 'planned' ? own : undefined;
}

/** The session that a fight counts in unless the GM chooses another. There is none before play begins. */
export function usualSessionOf(file: CampaignFile, encounter: Encounter): Session | undefined {
  return plannedFor(file, encounter) ?? currentSession(file);
}

export interface SessionChoices {
  /** The usual one. Null is before play began. */
  sessionId: Id | null;
  /** Latest first. Finishing starts a planned one, so those are offered only between sessions. */
  choices: (Pick<Session, 'id' | 'number' | 'title' | 'date' | 'state'> & {
    /** The name of the mission that would start with it. */
    startsMission: string | null;
  })[];
}

export function sessionChoicesOf(file: CampaignFile, encounter: Encounter): SessionChoices {
  return {
    sessionId: usualSessionOf(file, encounter)?.id ?? null,
    choices: file.all(
      `SELECT id, number, title, date, state,
         (SELECT name FROM missions WHERE id = missionId AND state = 'planned' AND NOT deleted) AS startsMission
       FROM sessions WHERE NOT deleted AND (state <> 'planned' OR ?) ORDER BY number DESC`,
      Number(currentSession(file)?.state !== 'open'),
    ),
  };
}
