import Papa from 'papaparse';
import { onOffer } from '#shared/content/entry.ts';
import { isMoney, MONEY } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { possessions } from '#main/campaign/equipment/possessions.ts';
import { statValuesOf } from '#main/campaign/equipment/stat-fields.ts';
import { ledger } from '#main/campaign/ledger/ledger.ts';
import { missions } from '#main/campaign/missions/missions.ts';
import { currencyOf, entryOf, rulesOf } from '#main/campaign/ruleset.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { knownOf } from './players-edition.ts';
import type { Folder } from './vault.ts';

type Cell = string | number | null;

/** How a formula can begin, in any spreadsheet. Text that begins so gets an apostrophe; numbers stay numbers. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Text is always quoted, in case a semicolon is taken for the separator. The mark tells Excel that it is UTF-8. */
function csv(rows: Cell[][]): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && cell !== '';
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

function inUnits(file: CampaignFile, currency: string, amount: number): number {
  return isMoney(currencyOf(file, currency)) ? amount / 100 : amount;
}

/** Players see the party's own accounts, and nobody else's. */
function holdersFor(file: CampaignFile, players: boolean): Map<Id, string> {
  const named = players
    ? knownOf(file, 'character', characters.where(file, `kind = 'pc' ORDER BY id`))
    : [...characters.every(file), ...missions.every(file)].map(({ id, name, deleted }) => ({
        id,
        name: deleted ? `${name} (deleted)` : name,
      }));
  return new Map([[PARTY, 'The party'], ...named.map(({ id, name }) => [id, name] as const)]);
}

function accounts(file: CampaignFile, holders: Map<Id, string>, players: boolean): Folder {
  const held = ledger.all(file).filter(({ holderId }) => holders.has(holderId));
  const numbers = new Map(sessions.every(file).map(({ id, number }) => [id, number]));
  const currencies = rulesOf(file).currencies.map((each) =>
    players ? handOver(file, 'party', 'currency', each) : each,
  );
  const balances = new Map<string, { total: number; row: Cell[] }>();
  const rows = (players ? knownOf(file, 'ledgerRow', held) : held).map((row) => {
    const { id, date, sessionId, holderId, currency, amount, kind, reason, citesId } = row;
    const total = (balances.get(`${holderId} ${currency}`)?.total ?? 0) + amount;
    const account = [
      holders.get(holderId) ?? '',
      currencies.find((each) => each.id === currency)?.name ?? currency,
    ];
    const balance = inUnits(file, currency, total);
    balances.set(`${holderId} ${currency}`, { total, row: [...account, balance] });
    return [
      id,
      date,
      numbers.get(sessionId ?? 0) ?? null,
      ...account,
      inUnits(file, currency, amount),
      balance,
      kind,
      reason,
      citesId,
    ];
  });
  const totals = [...balances].sort(([a], [b]) => parseInt(a) - parseInt(b)).map(([, { row }]) => row);
  return new Map([
    [
      'ledger.csv',
      csv([
        ['Row', 'Date', 'Session', 'Holder', 'Currency', 'Amount', 'Balance', 'Kind', 'Reason', 'Amends row'],
        ...rows,
      ]),
    ],
    ['balances.csv', csv([['Holder', 'Currency', 'Balance'], ...totals])],
  ]);
}

function priceOf(file: CampaignFile, price: number | null): Cell {
  return price === null ? null : inUnits(file, MONEY, price);
}

function equipment(file: CampaignFile, holders: Map<Id, string>, players: boolean): string {
  const held = possessions
    .where(file, '1 ORDER BY holderId, id')
    .filter(({ holderId }) => holders.has(holderId));
  const stacks = players
    ? knownOf(file, 'possession', held)
    : held.map((stack) => {
        const item = entryOf(file, 'items', stack.itemId);
        return { ...item, ...stack, numbers: rulesOf(file).equipment.describe(item) };
      });
  const rows = stacks.map(({ holderId, name, category, quantity, price, numbers, worn, source, note }) => [
    holders.get(holderId) ?? '',
    name,
    category,
    quantity,
    priceOf(file, price),
    numbers,
    worn ? 'yes' : '',
    source,
    note,
  ]);
  return csv([
    ['Holder', 'Item', 'Category', 'Quantity', 'Price each', 'Statistics', 'Worn', 'Source', 'Note'],
    ...rows,
  ]);
}

/** Under the headings that an import of equipment reads back. */
function catalog(file: CampaignFile): string {
  const { content, equipment } = rulesOf(file);
  const rows = onOffer(content.items).map(({ name, category, price, summary, stats }) => {
    const values = Object.values(statValuesOf(equipment.statFields, stats));
    return [
      name,
      category,
      priceOf(file, price),
      summary,
      ...values.map((value) => (value === true ? 'yes' : value || '')),
    ];
  });
  return csv([
    ['Name', 'Category', 'Price', 'Description', ...equipment.statFields.map(({ name }) => name)],
    ...rows,
  ]);
}

export function spreadsheetsOf(file: CampaignFile, players: boolean): Folder {
  const holders = holdersFor(file, players);
  const folder = accounts(file, holders, players).set('equipment.csv', equipment(file, holders, players));
  return players ? folder : folder.set('catalog.csv', catalog(file));
}
