import { isDeepStrictEqual } from 'node:util';
import type { Award } from '#shared/awards.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { type Joining, STATUS, type Status } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import type { Session } from '#shared/sessions.ts';
import { IN_ORDER } from '../sessions/sessions.ts';

interface Evening extends Pick<Session, 'id' | 'state' | 'missionId' | 'attendance'> {
  /** From 1. Unlike its number, it stays its own when the session is deleted. */
  place: number;
  deleted: number;
}

interface Member {
  id: Id;
  /** The place of the first session in which they belong to the party. */
  from: number;
  /** In the order that they happened. */
  changes: { id: Id; place: number; level: Status }[];
}

/** Who was where: all that decides a player character's part in a session, read at one moment. */
export interface Company {
  sessions: Map<Id, Evening>;
  /** The player characters who have joined, also while they are being rebuilt. */
  members: Map<Id, Member>;
  /** Whoever attended any of a mission's sessions, or its team if none has been played. */
  missions: Map<Id, Id[]>;
}

/** Each is one text, so that it is cheap to see that a change to its table did not concern the company. */
const SOURCES = [
  `SELECT json_group_array(json_object('id', id, 'state', state, 'missionId', missionId, 'deleted', deleted,
     'attendance', json(attendance)) ORDER BY ${IN_ORDER}) AS text FROM sessions`,
  `SELECT json_group_array(json_array(id, json(joined)) ORDER BY id) AS text
   FROM characters WHERE kind = 'pc' AND joined IS NOT NULL AND NOT deleted`,
  `SELECT json_group_array(json_array(characterId, id, sessionId, level) ORDER BY id) AS text
   FROM condition_changes WHERE track = '${STATUS}' AND NOT deleted`,
  `SELECT json_group_array(json_array(id, json(team)) ORDER BY id) AS text FROM missions`,
].map((sql) => (file: CampaignFile) => file.get<{ text: string }>(sql)?.text ?? '[]');

type Sources = [
  sessions: Omit<Evening, 'place'>[],
  members: [id: Id, joined: Joining][],
  statuses: [characterId: Id, id: Id, sessionId: Id | null, level: Status][],
  teams: [id: Id, team: Id[]][],
];

function companyFrom([ordered, joined, statuses, teams]: Sources): Company {
  const evenings = ordered.map((session, at) => ({ ...session, place: at + 1 }));
  const sessions = new Map(evenings.map((evening) => [evening.id, evening]));
  const placeOf = (sessionId: Id | null): number => sessions.get(sessionId ?? 0)?.place ?? 0;
  const played = evenings.filter(({ state, deleted }) => state !== 'planned' && !deleted);
  // What happened in a deleted session counts in the one before.
  const countsAt = (place: number): number =>
    evenings.findLast((each) => each.place <= place && !each.deleted)?.place ?? 0;
  const changesBy = Map.groupBy(statuses, ([characterId]) => characterId);
  const playedFor = Map.groupBy(played, ({ missionId }) => missionId);

  function memberOf(id: Id, { afterId, guestAt }: Joining): Member {
    const first = played.find((each) => each.attendance.includes(id) && !guestAt.includes(each.id));
    const changes = (changesBy.get(id) ?? [])
      .map(([, id, sessionId, level]) => ({ id, place: placeOf(sessionId), level }))
      .sort((a, b) => countsAt(a.place) - countsAt(b.place));
    return { id, from: Math.min(placeOf(afterId) + 1, first?.place ?? Infinity), changes };
  }
  function tookPart(id: Id, team: Id[]): Id[] {
    const seats = playedFor.get(id)?.flatMap(({ attendance }) => attendance);
    return seats ? [...new Set(seats)] : team;
  }
  return {
    sessions,
    members: new Map(joined.map(([id, joining]) => [id, memberOf(id, joining)])),
    missions: new Map(teams.map(([id, team]) => [id, tookPart(id, team)])),
  };
}

const latest = new WeakMap<CampaignFile, { texts: string[]; company: Company }>();

function readCompany(file: CampaignFile): Company {
  const texts = SOURCES.map((read) => file.remember(read));
  const last = latest.get(file);
  if (last?.texts.every((text, at) => text === texts[at])) return last.company;
  const company = companyFrom(texts.map((text): unknown => JSON.parse(text)) as Sources);
  latest.set(file, { texts, company });
  return company;
}

/** It is the same object for as long as nothing in it changes. */
export function companyOf(file: CampaignFile): Company {
  return file.remember(readCompany);
}

function isActiveAfter(changes: Member['changes']): boolean {
  return (changes.at(-1)?.level ?? 'active') === 'active';
}

export function isInPlay(member: Member | undefined): boolean {
  return member !== undefined && isActiveAfter(member.changes);
}

/**
 * Whether a character belonged to the party, and was in play, from some moment of a session on. The moment is a
 * record's id, since what happens in a session happens in the order that it is entered; 0 is the session's start.
 */
export function wasInPlay({ from, changes }: Member, { place }: Evening, moment: Id = 0): boolean {
  if (place < from || changes.length === 0) return place >= from;
  const before = changes.filter((each) => each.place < place || (each.place === place && each.id < moment));
  return (
    isActiveAfter(before) ||
    changes.some((each) => each.place === place && each.id > moment && each.level === 'active')
  );
}

type AwardPlace = Pick<Award, 'id' | 'sessionId' | 'missionId'>;

/** Gives a quick way to tell that `partIn` says the same of an award in both, whoever is asked about. */
export function agreeingOn(a: Company, b: Company): (award: AwardPlace) => boolean {
  const sameMembers = isDeepStrictEqual(a.members, b.members);
  const same = (x?: Id[], y?: Id[]): boolean =>
    x?.length === y?.length && !x?.some((id, at) => id !== y?.[at]);
  return ({ sessionId, missionId }) => {
    const [was, is] = [a.sessions.get(sessionId), b.sessions.get(sessionId)];
    return (
      sameMembers &&
      was?.place === is?.place &&
      was?.deleted === is?.deleted &&
      was?.missionId === is?.missionId &&
      same(was?.attendance, is?.attendance) &&
      same(a.missions.get(missionId ?? 0), b.missions.get(missionId ?? 0))
    );
  };
}

/** The one definition of who has a share in an award to everyone, and whether as one who was there. */
export function partIn(company: Company, member: Member, award: AwardPlace): 'present' | 'absent' | 'out' {
  const session = company.sessions.get(award.sessionId);
  if (!session) return 'out';
  const attended = session.attendance.includes(member.id);
  // A deleted session no longer says when anyone joined, but its own awards stay.
  const seated = attended && session.deleted ? { ...member, from: 0 } : member;
  // What was given before a death was entered is kept, even if the death is put in an earlier session.
  const asKnownThen = (): Member => ({
    ...seated,
    changes: seated.changes.filter(({ id }) => id < award.id),
  });
  if (!wasInPlay(seated, session, award.id) && !wasInPlay(asKnownThen(), session, award.id)) return 'out';
  if (award.missionId === null) return attended ? 'present' : 'absent';
  const wasOnIt =
    company.missions.get(award.missionId)?.includes(member.id) ||
    (attended && session.missionId === award.missionId);
  return wasOnIt ? 'present' : 'absent';
}
