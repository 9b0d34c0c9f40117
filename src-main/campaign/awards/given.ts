import type { Award } from '#shared/awards.ts';
import type { Id } from '#shared/fields.ts';
import type { Balances, LedgerRow } from '#shared/ledger.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { ledger, standingAmount } from '../ledger/ledger.ts';
import { accountName } from '../ledger/statement.ts';
import { COUNTS_IN } from '../sessions/sessions.ts';
import { awards } from './shares.ts';

/** A ledger row at what it comes to after its corrections. */
export type StandingRow = LedgerRow & { holder: string };

/** A session's ledger rows, apart from amendments and the shares of awards to everyone. */
export function rowsOfSession(file: CampaignFile, sessionId: Id): StandingRow[] {
  const shares = awards.where(file, COUNTS_IN, sessionId).flatMap((award) => award.shares);
  const isShare = new Set(shares.map(({ ledgerId }) => ledgerId));
  return ledger
    .where(file, `${COUNTS_IN} AND citesId IS NULL ORDER BY id`, sessionId)
    .filter(({ id }) => !isShare.has(id))
    .map((row) => ({ ...row, amount: standingAmount(file, row), holder: accountName(file, row.holderId) }));
}

/** SQL for the ledger rows that are awards, or that amend one. */
export const IS_AWARD = `(kind = 'award' OR (SELECT cited.kind FROM ledger AS cited WHERE cited.id = ledger.citesId) = 'award')`;

/** What each holder was awarded in a session, by currency. */
export function awardedIn(file: CampaignFile, sessionId: Id): Record<Id, Balances> {
  const totals: Record<Id, Balances> = {};
  const rows = file.all<Pick<LedgerRow, 'holderId' | 'currency' | 'amount'>>(
    `SELECT holderId, currency, sum(amount) AS amount FROM ledger
     WHERE ${COUNTS_IN} AND ${IS_AWARD} GROUP BY holderId, currency`,
    sessionId,
  );
  for (const { holderId, currency, amount } of rows) (totals[holderId] ??= {})[currency] = amount;
  return totals;
}

/** One that was amended to nothing is listed too, so that it can be amended again. */
export function givenIn(file: CampaignFile, sessionId: Id): { everyone: Award[]; bonuses: StandingRow[] } {
  return {
    everyone: awards.where(file, `${COUNTS_IN} ORDER BY id`, sessionId),
    bonuses: rowsOfSession(file, sessionId).filter(({ kind }) => kind === 'award'),
  };
}
