import { byId, live, write } from './books.ts';
import { begun, calendar, earlierFirst, position, until } from './calendar.ts';

function changesOn(books, characterId, track, number) {
  const changes = books.conditions.filter((each) => each.characterId === characterId && each.track === track);
  if (changes.length === 0) return [];
  const inOrder = earlierFirst(books);
  const placed = ({ sessionId, order, place = order }) => ({ sessionId, order: place });
  return until(books, changes, number).sort((a, b) => inOrder(placed(a), placed(b)));
}

export const levelOf = (books, characterId, track, number) =>
  changesOn(books, characterId, track, number).at(-1)?.level;

/** The changes that the Retcon tab lists: all but an ending's healing of someone who was unhurt. */
export const noticeable = (books) =>
  books.conditions.filter((change) => {
    if (!change.heals) return true;
    const changes = changesOn(books, change.characterId, change.track);
    return (changes[changes.indexOf(change) - 1]?.level ?? change.level) !== change.level;
  });

export const statusOf = (books, id, number) => levelOf(books, id, 'status', number) ?? 'active';
export const inPlay = (books, id, number) => statusOf(books, id, number) === 'active';

export const playerCharacters = (books) => live(books.characters).filter(({ kind }) => kind === 'pc');
export const partyOf = (books) => playerCharacters(books).filter(({ id }) => inPlay(books, id));

/** Attending an earlier session counts as having joined by it, except as a guest. */
export function hadJoined(books, character, sessionId) {
  const at = position(books, sessionId);
  const attended = ({ id, attendance }) =>
    attendance.includes(character.id) && !character.guestAt.includes(id) && position(books, id) <= at;
  return at > position(books, character.joinedAfter) || begun(books).some(attended);
}

export function seat(list, id, present) {
  if (present && !list.includes(id)) list.push(id);
  if (!present && list.includes(id)) list.splice(list.indexOf(id), 1);
}

/** The GM's own tick or untick, which Muster never takes back. */
export function tick(books, session, id, present) {
  if (session.attendance.includes(id) === present) return;
  seat(session.attendance, id, present);
  seat(session.leftOut, id, !present);
}

/** Someone who joins, returns to play or is brought back is expected at whatever is still to be played. */
export function welcome(books, id) {
  const character = byId(partyOf(books), id);
  if (!character) return;
  for (const { id: sessionId, state, attendance, leftOut } of books.sessions)
    if (state !== 'played' && !leftOut.includes(id) && hadJoined(books, character, sessionId))
      seat(attendance, id, true);
  for (const { state, team, leftOut, picked } of books.missions)
    if (state !== 'ended' && !picked && !leftOut.includes(id)) seat(team, id, true);
}

/** Makes a change to someone's conditions, which may put them back in play. */
export function minding(books, id, change) {
  const wasOut = !inPlay(books, id);
  change();
  if (wasOut) welcome(books, id);
}

export function mark(books, sessionId, characterId, track, level) {
  minding(books, characterId, () => write(books, 'conditions', { sessionId, characterId, track, level }));
}

/** Whoever attended one of a mission's sessions, or else its team. */
export function tookPart(books, mission) {
  const sessions = begun(books).filter(({ missionId }) => missionId === mission.id);
  return sessions.length > 0 ? sessions.flatMap(({ attendance }) => attendance) : mission.team;
}

/** A player character joins after the last session played, and is in time for the open one until it has awards. */
export function join(books, character) {
  const isOver = ({ id, state, deleted }) =>
    (state === 'played' && !deleted) || books.awards.some(({ sessionId }) => sessionId === id);
  const guestAt = books.sessions.flatMap(({ id, state, attendance }) =>
    state !== 'planned' && attendance.includes(character.id) ? id : [],
  );
  Object.assign(character, {
    kind: 'pc',
    guestAt,
    joinedAfter: calendar(books).findLast(isOver)?.id ?? null,
  });
  welcome(books, character.id);
}

/** The fallen drop out of a mission as it starts, and one with no team takes the whole party. */
export function startMission(books, mission) {
  const { team } = mission;
  const going = team.length > 0 ? team.filter((id) => inPlay(books, id)) : partyOf(books).map(({ id }) => id);
  Object.assign(mission, { state: 'active', team: going });
}

/** Playing a session of a planned mission starts the mission. */
export function startMissionOf(books, session) {
  const mission = byId(live(books.missions), session.missionId);
  if (mission?.state === 'planned' && session.state !== 'planned') startMission(books, mission);
}
