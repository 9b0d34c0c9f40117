import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { currentSession, openSession, sessions } from '../sessions/sessions.ts';
import { currentMission, missions } from './missions.ts';

/** What a request or an encounter stores about its mission. */
export interface Belonging {
  missionId: Id | null;
  outsideMissions: boolean;
}

/** SQL for a row that has no mission, or a deleted one, and is free to join another. */
export const UNATTACHED =
  'NOT outsideMissions AND coalesce(missionId, 0) NOT IN (SELECT id FROM missions WHERE NOT deleted)';

function unfinished(file: CampaignFile, missionId: Id | null = null): Id | undefined {
  const mission = missions.live(file, missionId);
  return mission?.state === 'ended' ? undefined : mission?.id;
}

/** The mission of that session, or else of the open one, or else the current mission. Never one that has ended. */
export function usualMissionId(file: CampaignFile, sessionId: Id | null = null): Id | null {
  return (
    unfinished(file, sessions.live(file, sessionId)?.missionId) ??
    unfinished(file, openSession(file)?.missionId) ??
    currentMission(file)?.id ??
    null
  );
}

export function chosenBelonging(file: CampaignFile, missionId: Id | null): Belonging {
  return { missionId: missionId && missions.get(file, missionId).id, outsideMissions: missionId === null };
}

/** Where something new belongs. Entered late for an earlier session, it is part of that session's mission. */
export function newBelonging(
  file: CampaignFile,
  { missionId, sessionId }: { missionId?: Id | null; sessionId?: Id | null },
): Belonging {
  if (missionId !== undefined) return chosenBelonging(file, missionId);
  const session = sessionId ? sessions.get(file, sessionId) : undefined;
  if (session?.state === 'played' && session.id !== currentSession(file)?.id)
    return chosenBelonging(file, missions.live(file, session.missionId)?.id ?? null);
  return { missionId: usualMissionId(file, sessionId), outsideMissions: false };
}

/** Where something that happened in a session belongs: to its mission, unless another took over from that one in it. */
export function missionPlayedIn(file: CampaignFile, session: Session): Id | null {
  const own = missions.live(file, session.missionId);
  const usual = missions.live(file, newBelonging(file, { sessionId: session.id }).missionId);
  return (own && usual?.state !== 'active' ? own : usual)?.id ?? null;
}

/**
 * A record's mission. One that has none and is `stillToCome` goes with the usual mission, so it makes no difference
 * which of the two was entered first.
 */
export function missionIdOf(
  file: CampaignFile,
  { missionId, outsideMissions, sessionId }: Belonging & { sessionId: Id | null },
  stillToCome: () => boolean,
): Id | null {
  if (missions.live(file, missionId)) return missionId;
  return !outsideMissions && stillToCome() ? usualMissionId(file, sessionId) : null;
}
