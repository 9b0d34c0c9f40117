import { DEBT, formatAmount, MONEY } from '#shared/currency.ts';
import { dayOf, type Id } from '#shared/fields.ts';
import { ledgerRowSchema, type Balances, type LedgerRow } from '#shared/ledger.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { currencyOf } from '../ruleset.ts';
import { currentSession, openSession, sessionIdOr, sessions } from '../sessions/sessions.ts';

/** Rows are only ever added. A balance is never stored: it is their sum. */
export const ledger = table('ledger', 'ledger row', ledgerRowSchema);

export type Posting = Pick<LedgerRow, 'holderId' | 'currency' | 'amount' | 'kind' | 'reason'> &
  Partial<Pick<LedgerRow, 'sessionId' | 'citesId' | 'date'>>;

/** Writes a row, in the current session unless it names another. */
export function post(file: CampaignFile, posting: Posting): LedgerRow {
  const sessionId = sessionIdOr(file, posting.sessionId);
  // Only what is written between sessions is dated by the clock.
  const atTheTable = sessionId !== currentSession(file)?.id || openSession(file);
  const date =
    posting.date ?? (atTheTable ? sessions.find(file, sessionId)?.date : null) ?? dayOf(new Date());
  return ledger.insert(file, { ...posting, sessionId, date, citesId: posting.citesId ?? null });
}

/** What a row comes to, with its corrections and refunds. */
export function standingAmount(file: CampaignFile, row: LedgerRow): number {
  return ledger
    .where(file, 'citesId = ?', row.id)
    .reduce((sum, amendment) => sum + amendment.amount, row.amount);
}

/** Brings a row to a new amount with a second row that cites it. It counts in the first row's session. */
export function amend(
  file: CampaignFile,
  row: LedgerRow,
  to: { amount: number; kind: 'correction' | 'refund'; reason: string },
): LedgerRow {
  const amount = to.amount - standingAmount(file, row);
  return ledger.insert(file, { ...row, ...to, amount, citesId: row.id, date: dayOf(new Date()) });
}

function sumRows(file: CampaignFile, holderId: Id, asOf: number | undefined): Balances {
  const select = 'SELECT currency, sum(amount) AS balance FROM ledger WHERE holderId = ?';
  const rows =
    asOf === undefined
      ? file.all<{ currency: string; balance: number }>(`${select} GROUP BY currency`, holderId)
      : file.all<{ currency: string; balance: number }>(
          `${select} AND coalesce(sessionId, 0) NOT IN (SELECT id FROM sessions WHERE number > ?)
           GROUP BY currency`,
          holderId,
          asOf,
        );
  return Object.fromEntries(rows.map(({ currency, balance }) => [currency, balance]));
}

/** A holder's balances now, or as they stood after the session with that number. */
export function balancesOf(file: CampaignFile, holderId: Id, asOf?: number): Balances {
  return { ...file.remember(sumRows, holderId, asOf) };
}

export function balanceOf(file: CampaignFile, holderId: Id, currency: string): number {
  return balancesOf(file, holderId)[currency] ?? 0;
}

/** The sentence to `enforce` when a holder cannot pay, or null when they can. */
export function shortfall(
  file: CampaignFile,
  holder: { id: Id; name: string },
  currencyId: string,
  cost: number,
): string | null {
  const currency = currencyOf(file, currencyId);
  const balance = balanceOf(file, holder.id, currencyId);
  if (cost <= 0 || cost <= balance) return null;
  return `That costs ${formatAmount(currency, cost)}, and ${holder.name} has ${formatAmount(currency, balance)}.`;
}

/** Borrowing and repaying each write a row of money and then one of debt. Given either, this is the other. */
export function otherSideOfLoan(file: CampaignFile, row: LedgerRow): LedgerRow | undefined {
  if (row.kind !== 'transfer' || ![MONEY, DEBT].includes(row.currency)) return undefined;
  const [id, currency] = row.currency === MONEY ? [row.id + 1, DEBT] : [row.id - 1, MONEY];
  const other = `id = ? AND currency = ? AND kind = 'transfer' AND holderId = ? AND reason = ?`;
  return ledger.where(file, other, id, currency, row.holderId, row.reason)[0];
}

/** Why a row cannot be corrected, or null if it can. */
export function whyUncorrectable(file: CampaignFile, row: LedgerRow): string | null {
  if (row.citesId !== null) return 'That row is itself an amendment. Correct the row that it cites.';
  if (row.kind === 'transfer' && !otherSideOfLoan(file, row))
    return 'A transfer has two sides. Move the difference back instead.';
  const refunded = ledger.where(file, `citesId = ? AND kind = 'refund'`, row.id).length > 0;
  return refunded ? 'That row has been refunded.' : null;
}
