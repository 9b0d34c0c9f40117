import type { RandomTable, TableRow } from '#shared/content/tables.ts';
import { sumOf } from '#shared/numbers.ts';
import { formatRange, type Range } from '#shared/tables.ts';
import { formulaOdds } from '../dice/table-dice.ts';
import { between } from '../odds/chances.ts';
import { fillIn, tryFormula } from './row-text.ts';
import { coverage, isUsed, liveTable, totalsOf, type Situation, type Tables } from './situation.ts';

export interface Finding {
  kind: 'gap' | 'overlap' | 'cycle' | 'missing' | 'dice';
  text: string;
}

/** The exact chance that each row comes up, by id. */
export function rowChances(situation: Situation): Map<number, number> {
  const odds = totalsOf(situation);
  const chanceOf = (row: TableRow): number =>
    !odds || isUsed(situation, row) ? 0 : between(odds, row.low ?? -Infinity, row.high ?? Infinity);
  return new Map(situation.table.rows.map((row) => [row.id, chanceOf(row)]));
}

/** Every total that can come up: as things stand, with no modifiers, and with the most each way. */
function possibleTotals({ table, formula, variables, modifier }: Situation): number[] {
  const { min, chances } = formulaOdds(formula, variables);
  const most = (pick: (value: number, zero: number) => number): number =>
    sumOf(table.modifiers, ({ value }) => pick(value, 0));
  const totals = new Set<number>();
  for (const shift of new Set([modifier, 0, most(Math.min), most(Math.max)])) {
    chances.forEach((chance, at) => chance > 0 && totals.add(min + at + shift));
  }
  return [...totals].sort((a, b) => a - b);
}

/** Runs of totals for which something holds. A total that cannot come up, as 17 on d66, breaks no run. */
function runsOf(totals: readonly number[], holds: (total: number) => boolean): string {
  const runs: Range[] = [];
  let run: Range | null = null;
  for (const total of totals) {
    if (!holds(total)) run = null;
    else if (run) run.high = total;
    else runs.push((run = { low: total, high: total }));
  }
  return runs.slice(0, 12).map(formatRange).join(', ') + (runs.length > 12 ? ' and more' : '');
}

function rangeFindings(situation: Situation): Finding[] {
  const totals = possibleTotals(situation);
  const [min = 0, max = 0] = [totals[0], totals.at(-1)];
  const counts = coverage(situation.table.rows, min, max);
  const gaps = runsOf(totals, (total) => counts[total - min] === 0);
  const overlaps = runsOf(totals, (total) => (counts[total - min] ?? 0) > 1);
  return [
    ...(gaps ? [{ kind: 'gap' as const, text: `No row covers ${gaps}.` }] : []),
    ...(overlaps
      ? [{ kind: 'overlap' as const, text: `Rows overlap on ${overlaps}, where all of them apply.` }]
      : []),
  ];
}

/** The table and all that it can lead to, nearest first, each with the table that first leads to it. */
export function chainOf(tables: Tables, first: RandomTable): Map<RandomTable, RandomTable | null> {
  const chain = new Map<RandomTable, RandomTable | null>([[first, null]]);
  for (const table of chain.keys()) {
    for (const { tableId } of table.rows.flatMap(({ next }) => next)) {
      const next = liveTable(tables, tableId);
      if (next && !chain.has(next)) chain.set(next, table);
    }
  }
  return chain;
}

export function leadsTo(table: RandomTable, id: string): boolean {
  return table.rows.some(({ next }) => next.some(({ tableId }) => tableId === id));
}

function cycleFindings(tables: Tables, first: RandomTable): Finding[] {
  const chain = chainOf(tables, first);
  const last = [...chain.keys()].find((table) => leadsTo(table, first.id));
  if (!last) return [];
  const names = [first.name];
  for (let at: RandomTable | null | undefined = last; at; at = chain.get(at)) names.unshift(at.name);
  return [
    {
      kind: 'cycle',
      text: `It leads back to itself: ${names.join(' → ')}. A roll that goes past 20 tables deep is refused.`,
    },
  ];
}

function rowFindings(tables: Tables, { variables: given }: Situation, row: TableRow): Finding[] {
  const { variables, problems } = fillIn(row.text, given, () => 1);
  const counts = row.next
    .map(({ times }) => tryFormula(times, variables))
    .filter((read) => typeof read === 'string');
  const missing = row.next.filter(({ tableId }) => !liveTable(tables, tableId));
  const where = `Row ${formatRange(row)}`;
  return [
    ...[...problems, ...counts].map((problem) => ({ kind: 'dice' as const, text: `${where}: ${problem}` })),
    ...missing.map(({ tableId, name }) => ({
      kind: 'missing' as const,
      text: `${where} leads to ${tables.get(tableId)?.name ?? (name || tableId)}, which is missing.`,
    })),
  ];
}

/** What is worth a look in a table. None of it stops the table being rolled. */
export function findingsOf(tables: Tables, situation: Situation): Finding[] {
  const { table } = situation;
  return [
    ...rangeFindings(situation),
    ...cycleFindings(tables, table),
    ...table.rows.flatMap((row) => rowFindings(tables, situation, row)),
  ];
}
