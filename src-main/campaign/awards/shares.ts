import { absenteeShares } from '#main/rules/awards.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { type Award, awardSchema } from '#shared/awards.ts';
import type { Id } from '#shared/fields.ts';
import { listed } from '#shared/wording.ts';
import { amend, ledger, post, standingAmount } from '../ledger/ledger.ts';
import { agreeingOn, type Company, companyOf, partIn } from '../party/company.ts';
import { sessions } from '../sessions/sessions.ts';

export const awards = table('awards', 'award', awardSchema);

type Terms = Omit<Award, 'reason' | 'shares'>;

export interface Share {
  awardId: Id;
  characterId: Id;
  absent: boolean;
  due: number;
}

/** The terms of every award, by session. */
export function awardTerms(file: CampaignFile): Map<Id, Terms[]> {
  const all = file.all<Terms>(
    'SELECT id, sessionId, missionId, currency, amount, absence FROM awards ORDER BY id',
  );
  return Map.groupBy(all, ({ sessionId }) => sessionId);
}

/** The award that each share's ledger row comes from. */
export function awardsByRow(file: CampaignFile): Map<Id, Id> {
  const rows = file.all<{ rowId: Id; id: Id }>(
    `SELECT value ->> 'ledgerId' AS rowId, awards.id FROM awards, json_each(shares)`,
  );
  return new Map(rows.map(({ rowId, id }) => [rowId, id]));
}

/** What each of the party is due of each of one session's awards. */
export function sharesDue(company: Company, given: readonly Terms[]): Share[] {
  const shares: Share[] = [];
  for (const member of company.members.values()) {
    const parts = given.map((award) => partIn(company, member, award));
    const consolations = absenteeShares(given.filter((_, at) => parts[at] === 'absent'));
    for (const [at, { id, amount }] of given.entries()) {
      const absent = parts[at] === 'absent';
      const due = absent ? (consolations.shift() ?? 0) : parts[at] === 'present' ? amount : 0;
      shares.push({ awardId: id, characterId: member.id, absent, due });
    }
  }
  return shares;
}

export function sharesOf(file: CampaignFile, sessionId: Id): Share[] {
  return sharesDue(companyOf(file), awards.where(file, 'sessionId = ? ORDER BY id', sessionId));
}

/** What was due when the share was last settled, and what its ledger row comes to with any correction by hand. */
export function paidOf(
  file: CampaignFile,
  award: Award,
  characterId: Id,
): { settled: number; standing: number } {
  const share = award.shares.find((each) => each.characterId === characterId);
  return {
    settled: share?.amount ?? 0,
    standing: share ? standingAmount(file, ledger.get(file, share.ledgerId)) : 0,
  };
}

/**
 * Brings a share to what is due, and says whether any points moved. It goes by the difference alone, so that a
 * correction by hand survives, unless that correction only brought the share to what it `wasDue`.
 */
export function settleShare(file: CampaignFile, share: Share, reason: string, wasDue?: number): boolean {
  const { characterId, due } = share;
  const award = awards.get(file, share.awardId);
  const { settled, standing } = paidOf(file, award, characterId);
  const amount = standing === wasDue && settled !== due ? due : standing + due - settled;
  const earlier = award.shares.find((each) => each.characterId === characterId);
  if (!earlier && amount === 0) return false;
  const row = earlier
    ? ledger.get(file, earlier.ledgerId)
    : post(file, {
        holderId: characterId,
        currency: award.currency,
        amount,
        kind: 'award',
        reason: share.absent ? `${award.reason} (absent)` : award.reason,
        sessionId: award.sessionId,
        date: sessions.find(file, award.sessionId)?.date,
      });
  if (earlier && amount !== standing) amend(file, row, { amount, kind: 'correction', reason });
  const others = award.shares.filter((each) => each !== earlier);
  awards.update(file, award.id, { shares: [...others, { characterId, ledgerId: row.id, amount: due }] });
  return amount !== standing;
}

/**
 * Settles the shares that are not what they were, and no others: one that an older Muster paid wrongly waits for the
 * GM. Says whether any points moved.
 */
export function settleChanges(file: CampaignFile, before: Share[], after: Share[], reason: string): boolean {
  const keyOf = ({ awardId, characterId }: Share): string => `${awardId}/${characterId}`;
  const isSame = (share: Share, at: number): boolean =>
    share.due === before[at]?.due && share.characterId === before[at].characterId;
  if (before.length === after.length && after.every(isSame)) return false;
  const wasDue = new Map(before.map((share) => [keyOf(share), share.due]));
  return after
    .filter((share) => share.due !== wasDue.get(keyOf(share)))
    .map((share) => settleShare(file, share, reason, wasDue.get(keyOf(share))))
    .includes(true);
}

/** Has every share follow what has changed since `before`. Returns a sentence on where that moved points. */
export function moveShares(file: CampaignFile, before: Company, reason: string): string[] {
  const after = companyOf(file);
  const isAsBefore = agreeingOn(before, after);
  const moved = [...file.remember(awardTerms)].flatMap(([sessionId, given]) => {
    if (!before.sessions.has(sessionId) || given.every(isAsBefore)) return [];
    const changed = settleChanges(file, sharesDue(before, given), sharesDue(after, given), reason);
    return changed ? Math.max(1, sessions.find(file, sessionId)?.number ?? 0) : [];
  });
  const numbers = [...new Set(moved)].sort((a, b) => a - b).map(String);
  if (numbers.length === 0) return [];
  const which = numbers.length === 1 ? `session ${listed(numbers)}` : `sessions ${listed(numbers)}`;
  return [`Shares of what was awarded in ${which} follow who was there.`];
}
