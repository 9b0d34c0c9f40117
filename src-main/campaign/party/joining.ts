import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { awardTerms } from '../awards/shares.ts';
import { characters } from '../characters/characters.ts';
import { missions } from '../missions/missions.ts';
import { sessions } from '../sessions/sessions.ts';
import { type Company, companyOf, isInPlay } from './company.ts';

/** The last session that someone who joins now has missed. They are in time for the open one until it is paid for. */
function lastMissed(file: CampaignFile): Id | null {
  const paid = file.remember(awardTerms);
  const evenings = [...companyOf(file).sessions.values()];
  return (
    evenings.findLast(({ id, state, deleted }) => paid.has(id) || (state === 'played' && !deleted))?.id ??
    null
  );
}

/** Whoever has become a finished player character joins the party now, however they were made. */
export function admitNewcomers(file: CampaignFile, before: Company): void {
  for (const { id } of characters.where(file, `kind = 'pc' AND NOT draft AND joined IS NULL`)) {
    const guestAt = [...before.sessions.values()]
      .filter(({ state, attendance }) => state !== 'planned' && attendance.includes(id))
      .map((session) => session.id);
    characters.update(file, id, { joined: { afterId: lastMissed(file), guestAt } });
  }
}

/** Puts those who have come into play since `before` in whatever is still to be played, unless the GM left them out. */
export function seatArrivals(file: CampaignFile, before: Company): void {
  const { members, sessions: evenings } = companyOf(file);
  const arrivals = [...members.values()].filter(
    (member) => isInPlay(member) && !isInPlay(before.members.get(member.id)),
  );
  if (arrivals.length === 0) return;
  function joinedBy(seated: Id[], leftOut: Id[], place = Infinity): Id[] {
    const coming = arrivals.filter(({ id, from }) => from <= place && !leftOut.includes(id));
    return [...new Set([...seated, ...coming.map(({ id }) => id)])];
  }
  // Deleted ones too, which may be brought back.
  for (const { id, state, place } of evenings.values()) {
    const session = state !== 'played' && before.sessions.has(id) && sessions.find(file, id);
    if (session)
      sessions.update(file, id, { attendance: joinedBy(session.attendance, session.leftOut, place) });
  }
  for (const id of before.missions.keys()) {
    const mission = missions.find(file, id);
    if (mission?.leftOut && mission.state !== 'ended')
      missions.update(file, id, { team: joinedBy(mission.team, mission.leftOut) });
  }
}

/** The session after which a character joined the party. Null is from the start, and undefined not at all. */
export function joinedAfter(file: CampaignFile, characterId: Id): Id | null | undefined {
  const { members, sessions: evenings } = companyOf(file);
  const member = members.get(characterId);
  if (!member) return undefined;
  return [...evenings.values()].findLast(({ place, deleted }) => place < member.from && !deleted)?.id ?? null;
}

/** Corrects when a player character joined. Returns a sentence on the sessions that they no longer attended. */
export function setJoined(
  file: CampaignFile,
  { id, name, kind, joined }: Character,
  afterId: Id | null,
): string[] {
  if (kind !== 'pc' || !joined) throw new Refusal(`Only a finished player character joins the party.`);
  const after = afterId === null ? null : sessions.get(file, afterId);
  if (after?.state === 'planned') throw new Refusal(`Session ${after.number} has not been played yet.`);
  characters.update(file, id, { joined: { ...joined, afterId } });
  const tooEarly = sessions
    .where(file, 'number <= ? ORDER BY number', after?.number ?? 0)
    .filter((session) => session.attendance.includes(id) && !joined.guestAt.includes(session.id));
  for (const session of tooEarly)
    sessions.update(file, session.id, { attendance: session.attendance.filter((each) => each !== id) });
  const numbers = listed(tooEarly.map(({ number }) => String(number)));
  return numbers
    ? [`${name} is no longer ticked at session${tooEarly.length > 1 ? 's' : ''} ${numbers}.`]
    : [];
}
