import { dayOf, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { statusOf } from '../characters/conditions.ts';
import { currentMission, missions } from '../missions/missions.ts';
import { startMission } from '../missions/starting.ts';
import { membersInPlay, participants, rosterOf } from './roster.ts';
import { currentSession, IN_ORDER, openSession, sessions } from './sessions.ts';

/** Numbers the sessions: those played in order of date, then the open one, then those planned. */
export function renumber(file: CampaignFile): void {
  const rows = file.all<{ id: Id; number: number; deleted: number }>(
    `SELECT id, number, deleted FROM sessions ORDER BY ${IN_ORDER}`,
  );
  let number = 0;
  for (const row of rows) {
    if (!row.deleted) number++;
    if (row.number !== number) sessions.update(file, row.id, { number });
  }
}

/** A week after the latest session, or today if that has gone by. One played on a day yet to come is a slip. */
function nextDate(file: CampaignFile): string {
  const today = dayOf(new Date());
  const { date } = file.get(
    `SELECT date(max(date), '+7 days') AS date FROM sessions WHERE NOT deleted AND (state = 'planned' OR date <= ?)`,
    today,
  ) as { date: string | null };
  return date !== null && date > today ? date : today;
}

/** The date to play a session on: its own, or today for one that is played sooner than planned. */
function dayPlayed({ state, date }: Session): string {
  const today = dayOf(new Date());
  return state === 'planned' && date > today ? today : date;
}

/** Says so if a session has been played on a day that has not come. */
export function dateNotices({ number, state, date }: Session): string[] {
  if (state === 'planned' || date <= dayOf(new Date())) return [];
  return [
    `Session ${number} is dated ${date}, which is still to come. Sessions played before then will be numbered before it.`,
  ];
}

/** Playing a session of a planned mission sets the mission going. */
export function activateMission(file: CampaignFile, { missionId, state }: Session): void {
  if (missionId === null || state === 'planned') return;
  const [mission] = missions.where(file, `id = ? AND state = 'planned'`, missionId);
  if (mission) startMission(file, mission);
}

/** Whoever is expected: the fallen drop out of a planned session. */
export function expectedAt(file: CampaignFile, session: Session): Id[] {
  return session.attendance.filter((id) => statusOf(file, id) === 'active');
}

function refuseIfOpen(file: CampaignFile): void {
  const open = openSession(file);
  if (open) throw new Refusal(`Session ${open.number} is still being played. End it first.`);
}

function moveTo(file: CampaignFile, id: Id, changes: Partial<Session>): Session {
  sessions.update(file, id, changes);
  renumber(file);
  const session = sessions.get(file, id);
  activateMission(file, session);
  return session;
}

/** Opens a planned session, or goes back into the last one played. */
export function startSession(file: CampaignFile, session: Session, date = dayPlayed(session)): Session {
  refuseIfOpen(file);
  const last = currentSession(file);
  if (session.state === 'played') {
    if (session.id !== last?.id)
      throw new Refusal(`Only the latest session can be reopened. Amend session ${session.number} instead.`);
    const absent = membersInPlay(file).filter((id) => !session.attendance.includes(id));
    return moveTo(file, session.id, {
      state: 'open',
      leftOut: [...new Set([...session.leftOut, ...absent])],
    });
  }
  const mission = missions.find(file, session.missionId);
  const [latest] = sessions.where(
    file,
    `state = 'played' AND date <= ? ORDER BY date DESC LIMIT 1`,
    dayOf(new Date()),
  );
  return moveTo(file, session.id, {
    state: 'open',
    date: latest && latest.date > date ? latest.date : date,
    attendance: expectedAt(file, session),
    // A mission that ended while this session was only planned gives way to the next.
    missionId:
      mission && (mission.deleted || mission.state === 'ended')
        ? (currentMission(file)?.id ?? null)
        : session.missionId,
  });
}

/** Marks a session played, whether or not it was ever opened. */
export function endSession(file: CampaignFile, session: Session, date = dayPlayed(session)): Session {
  if (session.state !== 'planned') return moveTo(file, session.id, { state: 'played', date });
  return moveTo(file, session.id, { state: 'played', date, attendance: expectedAt(file, session) });
}

export interface NewSession {
  title?: string | undefined;
  date?: string | undefined;
  state?: Session['state'] | undefined;
  missionId?: Id | null | undefined;
  attendance?: Id[] | undefined;
}

/** Adds a session. One that was already played takes its place by date, and later ones move up a number. */
export function createSession(file: CampaignFile, wanted: NewSession): Session {
  const { state = 'planned', title = '' } = wanted;
  const date = wanted.date ?? (state === 'planned' ? nextDate(file) : dayOf(new Date()));
  const later = `state <> 'planned' AND date > ? AND date <= ? LIMIT 1`;
  const forgotten = state === 'played' && sessions.where(file, later, date, dayOf(new Date())).length > 0;
  const usualMission = forgotten ? null : (currentMission(file)?.id ?? null);
  const missionId = wanted.missionId === undefined ? usualMission : wanted.missionId;
  const { id } = sessions.insert(file, {
    number: 0,
    title,
    date,
    state: 'planned',
    missionId: missionId === null ? null : missions.get(file, missionId).id,
    attendance: membersInPlay(file),
    leftOut: [],
    worldDate: '',
    recap: '',
    recapShared: false,
  });
  const planned = moveTo(file, id, {});
  const session =
    state === 'planned' ? planned : (state === 'open' ? startSession : endSession)(file, planned, date);
  if (wanted.attendance) {
    const attendance = participants(file, wanted.attendance);
    const leftOut = session.attendance.filter((each) => !attendance.includes(each));
    return sessions.update(file, id, { attendance, leftOut });
  }
  if (!forgotten) return session;
  const partyThen = rosterOf(file, sessions.update(file, id, { attendance: [] }));
  const attendance = partyThen.filter(({ presence }) => presence === 'absent').map((seat) => seat.id);
  return sessions.update(file, id, { attendance });
}
