import type { RandomTable, TableRow } from '#shared/content/tables.ts';
import { parseFormula, type Formula } from '#shared/dice/formula.ts';
import type { Circumstances } from '#shared/tables.ts';
import { scoreOfTotal } from '../dice/real-totals.ts';
import { formulaOdds, tableDiceMechanic, type Variables } from '../dice/table-dice.ts';
import { maxOf, shifted, type Distribution } from '../odds/distribution.ts';

export type Tables = ReadonlyMap<string, RandomTable>;

/** A table as it stands for one roll. */
export interface Situation {
  table: RandomTable;
  formula: Formula;
  variables: Variables;
  modifier: number;
  /** The ids of the once-only rows that have come up. */
  used: ReadonlySet<number>;
}

export function liveTable(tables: Tables, id: string): RandomTable | undefined {
  const table = tables.get(id);
  return table?.withdrawn ? undefined : table;
}

export function situationOf(
  table: RandomTable,
  given: Circumstances,
  used: ReadonlySet<number>,
  extra = 0,
): Situation {
  const ticks = new Map(Object.entries(given.modifiers));
  const values = new Map(Object.entries(given.variables));
  const variables = Object.fromEntries(
    table.variables.map(({ name, value }) => [name, values.get(name) ?? value]),
  );
  return {
    table,
    formula: parseFormula(table.dice, Object.keys(variables)),
    variables,
    modifier: table.modifiers.reduce(
      (sum, { name, value, on }) => sum + ((ticks.get(name) ?? on) ? value : 0),
      extra,
    ),
    used,
  };
}

/** Refuses what real dice are said to have shown, if the table's dice cannot. */
export function checkRolled(table: RandomTable, given: Circumstances, rolled: number): void {
  const { variables } = situationOf(table, given, new Set());
  scoreOfTotal(tableDiceMechanic(table.dice, variables), { dice: 0, pips: 0 }, rolled);
}

export function isUsed({ used }: Situation, row: TableRow): boolean {
  return row.once && used.has(row.id);
}

/** How many of the rows cover each total from `min` to `max`. */
export function coverage(rows: readonly TableRow[], min: number, max: number): Int32Array {
  const counts = new Int32Array(max - min + 2);
  for (const { low, high } of rows) {
    const first = Math.max(low ?? min, min) - min;
    const after = Math.min(high ?? max, max) - min + 1;
    if (first >= after) continue;
    counts[first] = (counts[first] ?? 0) + 1;
    counts[after] = (counts[after] ?? 0) - 1;
  }
  for (let at = 1; at < counts.length; at++) counts[at] = (counts[at] ?? 0) + (counts[at - 1] ?? 0);
  return counts;
}

export function rollsAgain(situation: Situation): boolean {
  return !situation.table.repeatText && situation.table.rows.some((row) => isUsed(situation, row));
}

/** The odds of each total, once those that would be rolled again are taken out. Null when that leaves none. */
export function totalsOf(situation: Situation): Distribution | null {
  const { table, formula, variables, modifier } = situation;
  const odds = shifted(formulaOdds(formula, variables), modifier);
  if (!rollsAgain(situation)) return odds;
  const all = coverage(table.rows, odds.min, maxOf(odds));
  const fresh = coverage(
    table.rows.filter((row) => !isUsed(situation, row)),
    odds.min,
    maxOf(odds),
  );
  const kept = odds.chances.map((chance, at) => (all[at] && !fresh[at] ? 0 : chance));
  const left = kept.reduce((sum, chance) => sum + chance, 0);
  if (left === 0) return null;
  const first = kept.findIndex((chance) => chance > 0);
  const chances = kept
    .slice(first, kept.findLastIndex((chance) => chance > 0) + 1)
    .map((chance) => chance / left);
  return { ...odds, min: odds.min + first, chances };
}
