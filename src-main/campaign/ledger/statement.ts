import type { Id } from '#shared/fields.ts';
import { fold } from '#shared/fold.ts';
import { matcher } from '#shared/matches.ts';
import { PARTY, type Balances, type LedgerRow } from '#shared/ledger.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { standingPurchase } from '../equipment/trade.ts';
import { balancesOf, ledger, standingAmount, whyUncorrectable } from './ledger.ts';

export interface StatementRow extends LedgerRow {
  holder: string;
  /** 0 is before play began. */
  sessionNumber: number;
  /** The holder's balance in this currency, after this row. */
  balance: number;
  /** What it comes to with its corrections and refunds. */
  standing: number;
  /** The reason of the row that it amends. */
  cites: string | null;
  /** The advance that it paid for, while that can still be refunded. */
  advanceId: Id | null;
  /** A purchase that can still be refunded. */
  returnable: boolean;
  correctable: boolean;
}

export interface StatementFilter {
  /** Left out, it is the whole party: every player character, and the purse. */
  holderId?: Id;
  currency?: string;
  /** Only rows whose reason or holder has this text. */
  search?: string;
  limit?: number;
}

/** After this many rows with no match, it is worth asking whether there can be one. */
const LONG_SEARCH = 500;

const PARTY_HOLDERS = `(SELECT id FROM characters WHERE kind = 'pc' AND NOT deleted UNION ALL SELECT ${PARTY})`;

/**
 * Ledger rows with running balances, newest first. They are in session order, so a correction to an early
 * session stands in that session, and every later balance follows from it.
 */
export function statementOf(
  file: CampaignFile,
  filter: StatementFilter,
): { rows: StatementRow[]; more: boolean } {
  const { holderId, currency = null, search = '', limit = Infinity } = filter;
  const isFound = matcher(search);
  const columns = 'ledger.id, holderId, currency, amount, reason';
  const wanted = `holderId IN ${holderId === undefined ? PARTY_HOLDERS : '(?)'} AND currency = coalesce(?, currency)`;
  const values = holderId === undefined ? [currency] : [holderId, currency];
  // Going by session, it reads the newest rows without sorting them all.
  const lines = file.each<
    Pick<StatementRow, 'id' | 'holderId' | 'currency' | 'amount' | 'reason' | 'sessionNumber'>
  >(
    `SELECT ${columns}, number AS sessionNumber
     FROM sessions CROSS JOIN ledger INDEXED BY ledger_session ON sessionId = sessions.id WHERE ${wanted}
     UNION ALL SELECT ${columns}, 0 FROM ledger INDEXED BY ledger_session WHERE sessionId IS NULL AND ${wanted}
     ORDER BY sessionNumber DESC, 1 DESC`,
    ...values,
    ...values,
  );

  const holders = new Map<Id, { name: string; balances: Balances }>();
  const rows: StatementRow[] = [];
  let passed = 0;
  for (const line of lines) {
    if (++passed === LONG_SEARCH && rows.length === 0 && !isFound(file.remember(allWords))) break;
    const holder = holders.get(line.holderId) ?? {
      name: accountName(file, line.holderId),
      balances: balancesOf(file, line.holderId),
    };
    holders.set(line.holderId, holder);
    const balance = holder.balances[line.currency] ?? 0;
    holder.balances[line.currency] = balance - line.amount;
    if (!isFound(holder.name, line.reason)) continue;
    if (rows.length === limit) return { rows, more: true };
    const row = ledger.get(file, line.id);
    rows.push({
      ...row,
      holder: holder.name,
      sessionNumber: line.sessionNumber,
      balance,
      standing: standingAmount(file, row),
      returnable: row.kind === 'purchase' && Boolean(standingPurchase(file, row.id)),
      correctable: whyUncorrectable(file, row) === null,
      cites: row.citesId === null ? null : ledger.get(file, row.citesId).reason,
      advanceId:
        file.get<{ id: Id }>('SELECT id FROM advances WHERE ledgerId = ? AND NOT refunded', row.id)?.id ??
        null,
    });
  }
  return { rows, more: false };
}

/** All that a search could find, which spares one that finds nothing from going through the rows. */
function allWords(file: CampaignFile): string {
  const holders = file.all<{ id: Id }>('SELECT DISTINCT holderId AS id FROM ledger');
  const reasons = file.get<{ all: string | null }>(`SELECT group_concat(reason, ' ') AS "all" FROM ledger`);
  return fold([...holders.map(({ id }) => accountName(file, id)), reasons?.all].join(' '));
}

export function accountName(file: CampaignFile, id: Id): string {
  const named = 'SELECT name FROM characters WHERE id = ? UNION ALL SELECT name FROM missions WHERE id = ?';
  return file.get<{ name: string }>(named, id, id)?.name ?? 'Party purse';
}
