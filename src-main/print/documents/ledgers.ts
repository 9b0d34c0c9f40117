import { formatAmount } from '#shared/currency.ts';
import { PARTY } from '#shared/ledger.ts';
import { eachOf } from '#shared/work.ts';
import { playerCharacters } from '#main/campaign/characters/characters.ts';
import { statusOf } from '#main/campaign/characters/conditions.ts';
import { statementOf } from '#main/campaign/ledger/statement.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, Column, Section } from '../layout/blocks.ts';
import { documentTitle, gmFooter, ruledHeading, small } from '../parts/page-parts.ts';
import { balanceFigures, sheetHeader } from '../sheets/character-sheet.ts';

const HEADER = ['Session', 'Date', 'For', 'In', 'Out', 'Balance'];
const AMOUNT: Column = { width: 62, align: 'right' };
const COLUMNS: Column[] = [
  { width: 34 },
  { width: 62 },
  { grow: true },
  AMOUNT,
  AMOUNT,
  { ...AMOUNT, style: { bold: true } },
];

function ledgerSection({ file, locale }: PrintJob, holderId: number, name: string): Section {
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const byCurrency = Map.groupBy(
    statementOf(file, { holderId }).rows.toReversed(),
    ({ currency }) => currency,
  );
  const accounts = rulesOf(file).currencies.flatMap((currency) => {
    const rows = byCurrency.get(currency.id);
    return rows ? [{ currency, rows, amount: rows.at(-1)?.balance ?? 0 }] : [];
  });
  const tables = accounts.flatMap(({ currency, rows }): Block[] => {
    const sum = (amount: number): string => formatAmount(currency, amount, locale);
    const lines = rows.map(({ sessionNumber, date, reason, cites, amount, balance }): Cell[] => [
      sessionNumber ? String(sessionNumber) : '–',
      sessionNumber ? dates.format(new Date(date)) : 'Before play',
      [reason, small(cites ? `  amends “${cites}”` : '')],
      amount >= 0 ? sum(amount) : '',
      amount < 0 ? sum(-amount) : '',
      sum(balance),
    ]);
    return [ruledHeading(currency.name), { kind: 'table', columns: COLUMNS, header: HEADER, rows: lines }];
  });
  const head = sheetHeader(name, 'Ledger', balanceFigures(accounts, locale));
  return {
    footer: gmFooter(file),
    bookmark: name,
    blocks: [
      ...head,
      ...(tables.length > 0 ? tables : [{ kind: 'text', text: 'Nothing has been entered yet.' } as const]),
    ],
  };
}

export const ledgers = documentKind({
  name: 'Ledgers',
  summary: 'Everything earned and spent, oldest first, with running balances.',
  group: 'For the GM',
  subjects: {
    none: 'There are no characters yet. Make one under Characters.',
    list(file) {
      const cast = playerCharacters(file).map(({ id, name }) => ({
        id,
        name,
        extra: statusOf(file, id) !== 'active',
      }));
      const unused = statementOf(file, { holderId: PARTY, limit: 1 }).rows.length === 0;
      return [...cast, { id: PARTY, name: 'Party purse', extra: unused }];
    },
  },
  *build(job, chosen) {
    return {
      title: documentTitle(job.file, [], 'Ledgers'),
      sections: yield* eachOf('Reading the ledgers', chosen, ({ id, name }) => ledgerSection(job, id, name)),
    };
  },
});
