import { z } from 'zod';
import { STATUS, statusSchema, type Character } from '#shared/characters.ts';
import { DEBT, MONEY, POINTS } from '#shared/currency.ts';
import { amount, id, line, override, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Report } from '#shared/report.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { setCondition, statusOf } from '../characters/conditions.ts';
import { post } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { currencyOf } from '../ruleset.ts';
import { setPresence } from '../sessions/attendance.ts';
import { participants } from '../sessions/roster.ts';
import { sessionIdOr, sessions } from '../sessions/sessions.ts';
import { reporting } from '../standings/report.ts';
import { estateOf, passOn } from './estate.ts';
import { GEAR, notePassed, replacements } from './replacements.ts';

const yes = z.boolean().default(true);

export const replacingInput = z.strictObject({
  characterId: id,
  /** What became of them. Left out, they must be out of play already. */
  status: statusSchema.exclude(['active']).optional(),
  reason: line.default(''),
  successorId: id,
  gear: yes,
  /** With their crew and followers. */
  vehicles: yes,
  money: yes,
  debts: yes,
  /** Points for the successor, so that they do not start far behind. */
  catchUp: amount.min(0).default(0),
  sessionId: id.optional(),
  override,
});
type Replacing = z.infer<typeof replacingInput>;

/** The successor takes the other's player, kind, and place in whatever is not over yet. */
function takePlace(file: CampaignFile, from: Character, to: Character): void {
  const kind = from.kind === 'pc' ? 'pc' : to.kind;
  characters.update(file, to.id, { kind, playerId: to.playerId ?? from.playerId });
  const swapped = (ids: Id[]): Id[] => [...new Set(ids.map((each) => (each === from.id ? to.id : each)))];
  for (const { id, team } of missions.where(file, `state <> 'ended'`)) {
    if (team.includes(from.id)) missions.update(file, id, { team: swapped(team) });
  }
  for (const session of sessions.where(file, `state <> 'played'`)) {
    if (!session.attendance.includes(from.id)) continue;
    if (session.state === 'open') setPresence(file, session, { characterId: to.id, present: true });
    else sessions.update(file, session.id, { attendance: swapped(session.attendance) });
  }
}

export function replaceCharacter(file: CampaignFile, replacing: Replacing): Report {
  const { characterId, successorId, status, reason, catchUp } = replacing;
  const [from, to] = [characters.get(file, characterId), characters.get(file, successorId)];
  participants(file, [characterId, successorId]);
  if (from.id === to.id) throw new Refusal(`${from.name} cannot replace themselves.`);
  if (statusOf(file, to.id) !== 'active') throw new Refusal(`${to.name} is ${statusOf(file, to.id)}.`);
  if (!status && statusOf(file, from.id) === 'active')
    throw new Refusal(`${from.name} is still in play. Say whether they are dead, captured or retired.`);
  const sessionId = sessionIdOr(file, replacing.sessionId);

  const { items, vehicleIds, followerIds, postIds, balances } = estateOf(file, from.id);
  const passed = {
    items: replacing.gear ? items : [],
    vehicleIds: replacing.vehicles ? vehicleIds : [],
    followerIds: replacing.vehicles ? followerIds : [],
    postIds: replacing.vehicles ? postIds : [],
    balances: {
      [MONEY]: replacing.money ? (balances[MONEY] ?? 0) : 0,
      [DEBT]: replacing.debts ? (balances[DEBT] ?? 0) : 0,
    },
    whole: [replacing.gear && GEAR, replacing.money && MONEY, replacing.debts && DEBT].filter(
      (each) => each !== false,
    ),
    rowIds: [],
  };
  return reporting(file, `${to.name} replaces ${from.name}`, () => {
    if (status && status !== statusOf(file, from.id))
      setCondition(file, { characterId, track: STATUS, level: status, reason, sessionId });
    const { id } = replacements.insert(file, {
      characterId,
      successorId,
      sessionId,
      passed,
      handedBack: false,
    });
    const rowIds = passOn(file, passed, { from, to, sessionId, override: replacing.override, causeId: id });
    notePassed(file, id, () => ({ rowIds }));
    takePlace(file, from, to);
    if (catchUp > 0) {
      const points = { currency: currencyOf(file, POINTS).id, amount: catchUp, sessionId };
      post(file, {
        ...points,
        holderId: to.id,
        kind: 'award',
        reason: `Catching up, in place of ${from.name}`,
      });
    }
    const followers = passed.followerIds.filter((each) => each !== to.id).length;
    return [
      from.kind === 'pc' && to.kind === 'npc' && `${to.name} becomes a player character.`,
      followers > 0 && `${to.name} takes over ${counted(followers, 'follower')}.`,
    ].filter((note) => note !== false);
  });
}
