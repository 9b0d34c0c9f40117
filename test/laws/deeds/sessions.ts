import { isDeepStrictEqual } from 'node:util';
import { only } from '../choices.ts';
import { byId, live } from '../model/books.ts';
import { begun, currentMission, numberOf, openSession } from '../model/calendar.ts';
import {
  hadJoined,
  inPlay,
  partyOf,
  playerCharacters,
  seat,
  startMissionOf,
  tick,
  welcome,
} from '../model/party.ts';
import { deed, dateOf, finished, freeDay, idsOf, retcon } from './picking.ts';

import { allHeld, shortfalls } from '../model/gear.ts';
import { endingOf } from '../model/endings.ts';
import { hasLapsed, lapse, missionOf, moveRequest } from '../model/support.ts';
import { damageOf } from '../model/vehicles.ts';
import { restoreRequest } from './support.ts';

/** Writes down a new session. The party attends, as it was then if the session is an earlier one, unless the GM says who did. */
export function addSession(books, { id, name, day, state, missionId, attendance }) {
  const forgotten = state === 'played' && day < begun(books).at(-1)?.day;
  const usual = forgotten ? null : (currentMission(books)?.id ?? null);
  const session = { id, name, day, state, attendance: [], leftOut: [] };
  session.missionId = missionId === undefined ? usual : missionId;
  books.sessions.push(session);
  const then = playerCharacters(books).filter(
    (each) => hadJoined(books, each, id) && inPlay(books, each.id, numberOf(books, id)),
  );
  session.attendance = idsOf(forgotten && !attendance ? then : partyOf(books));
  for (const each of attendance ? [...session.attendance, ...attendance] : [])
    tick(books, session, each, attendance.includes(each));
  startMissionOf(books, session);
  return session;
}

/** The fallen drop out of a planned session when it is played. */
export function playSession(books, session, state) {
  if (session.state === 'planned') {
    session.attendance = session.attendance.filter((id) => inPlay(books, id));
    const mission = byId(books.missions, session.missionId);
    if (state === 'open' && (mission?.deleted || mission?.state === 'ended'))
      session.missionId = currentMission(books)?.id ?? null;
  }
  if (session.state === 'played' && state === 'open')
    for (const { id } of partyOf(books))
      if (!session.attendance.includes(id)) seat(session.leftOut, id, true);
  session.state = state;
  startMissionOf(books, session);
}

export function createSession(gm, { name, day, state, ...said }) {
  const input = { title: name, date: dateOf(day), state, ...said };
  const record = ({ id }) => addSession(gm.books, { id, name, day, state, ...said });
  return gm.do('sessions/create', input, record, { names: [] });
}

const creating = (state) => (gm, pick) => {
  const { books } = gm;
  only(books.sessions.length < 6 && !(state === 'open' && openSession(books)));
  // Nothing says where a session played after the open one began belongs.
  const day = freeDay(gm, pick, state === 'played' ? undefined : true);
  only(state !== 'played' || !(day > openSession(books)?.day));
  const missions = live(books.missions).filter((mission) => mission.state !== 'ended');
  return createSession(gm, {
    name: pick.name('Night'),
    day,
    state,
    ...(pick.chance(0.3) && { missionId: pick.one([{ id: null }, ...missions]).id }),
    ...(pick.chance(0.3) && { attendance: idsOf(pick.some(finished(books), 0.6)) }),
  });
};

/**
 * Equipment and damage are not played again when sessions change places, so the model leaves those moves alone, and
 * any that would put someone in or out of play.
 */
function onlyIfHeldAlike(books, { id }, changes) {
  const moved = {
    ...books,
    sessions: books.sessions.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  };
  const held = (them) => [
    new Set(allHeld(them).map((stack) => JSON.stringify(stack))),
    shortfalls(them).length,
    them.vehicles.map((vehicle) => damageOf(them, vehicle)),
    idsOf(partyOf(them)),
  ];
  only(isDeepStrictEqual(held(books), held(moved)));
}

/** A played session takes along the requests that were made and called only in it, unless their mission ended there. */
function takeRequests({ books, game }, session, from) {
  if (session.state !== 'played' || session.missionId === (from?.id ?? null)) return;
  if (endingOf(books, from)?.sessionId === session.id) return;
  for (const request of live(books.requests)) {
    if (request.sessionId !== session.id || missionOf(books, request) !== from) continue;
    if (from && request.calls.some(({ sessionId }) => sessionId !== session.id)) continue;
    if (hasLapsed(game, request)) request.decision = 'granted';
    moveRequest(books, request, session.missionId);
    lapse(books, request);
  }
}

export function editSession(gm, session, changes) {
  onlyIfHeldAlike(gm.books, session, changes);
  const { day, missionId } = changes;
  const record = () => {
    if (missionId !== undefined && missionId !== session.missionId)
      startMissionOf(gm.books, { ...session, missionId });
    const from = byId(live(gm.books.missions), session.missionId);
    Object.assign(session, changes);
    if (missionId !== undefined) takeRequests(gm, session, from);
  };
  const input = { id: session.id, changes: day ? { date: dateOf(day) } : changes };
  return gm.do('sessions/edit', input, record, { names: [] });
}

export function attend(gm, session, characterId, present) {
  const record = () => tick(gm.books, session, characterId, present);
  return gm.do('sessions/attend', { id: session.id, characterId, present }, record, { names: [] });
}

export function deleteSession(gm, session) {
  const changes = { deleted: true, state: session.state.replace('open', 'played') };
  onlyIfHeldAlike(gm.books, session, changes);
  const record = () => Object.assign(session, changes);
  return gm.do('sessions/delete', { id: session.id }, record);
}

export async function bringBack(gm, record) {
  const { id } = record;
  onlyIfHeldAlike(gm.books, record, { deleted: false });
  gm.insist(byId(await gm.ask('deleted/list'), id), `Law 5: ${record.name} is not among the deleted things.`);
  await gm.do('deleted/restore', { id }, async () => {
    record.deleted = false;
    welcome(gm.books, id);
    if (gm.books.requests.includes(record)) await restoreRequest(gm, record);
  });
}

export const sessionDeeds = {
  'sessions/create: played': deed(5, creating('played')),
  'sessions/create: open': deed(2, creating('open')),
  'sessions/create: planned': deed(2, creating('planned')),

  'sessions/start': deed(3, (gm, pick) => {
    const { books } = gm;
    only(!openSession(books));
    const planned = live(books.sessions).filter(({ state }) => state === 'planned');
    const session = pick.one([...planned, ...begun(books).slice(-1)]);
    const day = session.state === 'planned' ? freeDay(gm, pick, true) : session.day;
    onlyIfHeldAlike(books, session, { day, state: 'open' });
    const record = () => playSession(books, Object.assign(session, { day }), 'open');
    return gm.do('sessions/start', { id: session.id, date: dateOf(day) }, record);
  }),

  'sessions/end': deed(3, (gm) => {
    const session = only(openSession(gm.books));
    onlyIfHeldAlike(gm.books, session, { state: 'played' });
    return gm.do('sessions/end', { id: session.id }, () => playSession(gm.books, session, 'played'));
  }),

  'sessions/edit: date': deed(2, (gm, pick) => {
    const [session, day, open] = [
      pick.one(live(gm.books.sessions)),
      freeDay(gm, pick),
      openSession(gm.books),
    ];
    only(session.state === 'planned' || !open);
    return editSession(gm, session, { day });
  }),

  'sessions/edit: mission': deed(2, (gm, pick) => {
    // Nothing records that a request was granted, once it has expired unused outside any mission.
    const isUntraced = ({ decision, missionId, calls }) =>
      decision === 'expired' && !missionId && calls.length === 0;
    only(!gm.desk.fight && !gm.books.requests.some(isUntraced));
    const missionId = pick.one([{ id: null }, ...live(gm.books.missions)]).id;
    return editSession(gm, pick.one(live(gm.books.sessions)), { missionId });
  }),

  'sessions/attend': deed(5, (gm, pick) =>
    attend(gm, pick.one(live(gm.books.sessions)), pick.one(finished(gm.books)).id, pick.chance(0.5)),
  ),

  'retcons/apply: attendance': deed(2, (gm, pick) => {
    const [session, { id }] = [pick.one(begun(gm.books)), pick.one(finished(gm.books))];
    const present = !session.attendance.includes(id);
    const change = { kind: 'attendance', characterId: id, present };
    return retcon(gm, session.id, change, () => tick(gm.books, session, id, present));
  }),

  'sessions/delete': deed(1, (gm, pick) => deleteSession(gm, pick.one(live(gm.books.sessions)))),

  'deleted/restore': deed(4, (gm, pick) => {
    const { characters, sessions, missions, vehicles, requests } = gm.books;
    const gone = [characters, sessions, missions, vehicles, requests].flat().filter(({ deleted }) => deleted);
    return bringBack(gm, pick.one(gone));
  }),
};
