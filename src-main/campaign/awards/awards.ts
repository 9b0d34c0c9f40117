import { absenceRuleSchema, awardSchema, type Award, type Bonus, type Grant } from '#shared/awards.ts';
import type { Id } from '#shared/fields.ts';
import type { LedgerRow } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { absenteeShares, noAwardRules, type AwardRules } from '#main/rules/awards.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { holderOf } from '../characters/characters.ts';
import { amend, ledger, post, standingAmount } from '../ledger/ledger.ts';
import { missions, tookPart } from '../missions/missions.ts';
import { currencyOf, rulesOf } from '../ruleset.ts';
import { rosterOf } from '../sessions/roster.ts';
import { sessionIdOr, sessions } from '../sessions/sessions.ts';
import { setting } from '../settings/setting.ts';

export const awards = table('awards', 'award', awardSchema);
export const absenceRule = setting('absence', absenceRuleSchema.default('nothing'));

export function awardRulesOf(file: CampaignFile): AwardRules {
  return rulesOf(file).awards ?? noAwardRules;
}

/** The session that an award counts in: the one named, or else the current one. */
export function sessionToAward(file: CampaignFile, sessionId: Id | undefined): Session {
  const id = sessionIdOr(file, sessionId);
  if (id === null) throw new Refusal('Awards belong to a session. Start or record one first.');
  const session = sessions.get(file, id);
  if (session.state === 'planned')
    throw new Refusal(`Session ${session.number} has not been played yet. Start it first.`);
  return session;
}

interface Share {
  characterId: Id;
  awardId: Id;
  absent: boolean;
  due: number;
  /** What was due when it was last settled. */
  paid: number;
}

/** What each player character is due of each of a session's awards. */
function sharesDue(file: CampaignFile, session: Session): Share[] {
  const given = awards.where(file, 'sessionId = ? ORDER BY id', session.id);
  const present = given.map(({ missionId }) => {
    const mission = missions.find(file, missionId);
    return mission ? tookPart(file, mission) : session.attendance;
  });
  const seats = rosterOf(file, session).filter(({ kind }) => kind === 'pc');
  return seats.flatMap(({ id: characterId, presence, status }) => {
    const missed = given.filter((_, index) => !present[index]?.includes(characterId));
    const consolation = absenteeShares(missed);
    return given.map((award) => {
      const absent = missed.includes(award);
      const paid = award.shares.find((share) => share.characterId === characterId)?.amount ?? 0;
      // The fallen earn nothing more, but keep what they were given before they fell.
      const full = status === 'active' || paid > 0 ? award.amount : 0;
      const owed = presence === 'out' || status !== 'active' ? 0 : (consolation[missed.indexOf(award)] ?? 0);
      return { characterId, awardId: award.id, absent, paid, due: absent ? owed : full };
    });
  });
}

/**
 * Brings the chosen shares of a session's awards to what is due. A share that was paid before is corrected by
 * the difference alone, so that a correction made by hand in the ledger survives.
 */
export function settleShares(
  file: CampaignFile,
  sessionId: Id,
  { reason, only }: { reason: string; only: (share: Share) => boolean },
): void {
  const session = sessions.live(file, sessionId);
  if (!session) return;
  for (const share of sharesDue(file, session).filter(only)) {
    const { characterId, due, paid } = share;
    if (due === paid) continue;
    const award = awards.get(file, share.awardId);
    const earlier = award.shares.find((each) => each.characterId === characterId);
    const row = earlier ? ledger.get(file, earlier.ledgerId) : payShare(file, award, share, session.date);
    if (earlier)
      amend(file, row, { amount: standingAmount(file, row) + due - paid, kind: 'correction', reason });
    const others = award.shares.filter((each) => each !== earlier);
    awards.update(file, award.id, { shares: [...others, { characterId, ledgerId: row.id, amount: due }] });
  }
}

function payShare(file: CampaignFile, award: Award, share: Share, date: string): LedgerRow {
  const { currency, sessionId } = award;
  const reason = share.absent ? `${award.reason} (absent)` : award.reason;
  const holderId = share.characterId;
  return post(file, { holderId, currency, amount: share.due, kind: 'award', reason, sessionId, date });
}

/** Gives each grant to everyone who attended, or who took part in the mission, and absentees their share. */
export function awardEveryone(
  file: CampaignFile,
  session: Session,
  grants: readonly Grant[],
  missionId: Id | null = null,
): void {
  const absence = absenceRule.get(file);
  const ids = grants.map((grant) => {
    currencyOf(file, grant.currency);
    return awards.insert(file, { ...grant, sessionId: session.id, missionId, absence, shares: [] }).id;
  });
  settleShares(file, session.id, { reason: '', only: ({ awardId }) => ids.includes(awardId) });
}

/** Changes what everyone got. Zero takes the award back. */
export function changeAward(file: CampaignFile, award: Award, amount: number, reason: string): void {
  awards.update(file, award.id, { amount });
  // Half shares are rounded on the session's total, so an absentee's part of a later award can move too.
  settleShares(file, award.sessionId, {
    reason,
    only: (share) => share.awardId === award.id || (share.absent && share.awardId > award.id),
  });
}

export function awardBonus(file: CampaignFile, session: Session, bonus: Bonus): LedgerRow {
  holderOf(file, bonus.holderId);
  currencyOf(file, bonus.currency);
  return post(file, { ...bonus, kind: 'award', sessionId: session.id, date: session.date });
}
