import type { RandomTable, TableRow } from '#shared/content/tables.ts';
import { Refusal } from '#shared/refusal.ts';
import { matchRange, type Range } from '#shared/tables.ts';

export function rowOf(table: RandomTable, rowId: number): TableRow {
  const row = table.rows.find(({ id }) => id === rowId);
  if (!row) throw new Refusal(`That row is no longer in ${table.name}.`);
  return row;
}

function keyed(line: string): { range: Range; text: string } | null {
  const [, key = '', text = ''] =
    /^([^\t:|]{1,24})[\t:|](.*)$/.exec(line) ??
    /^(\d+)[.)]\s(.*)$/.exec(line) ??
    /^(\d+(?:[-–]\d+|\+))\s(.*)$/.exec(line) ??
    [];
  const range = matchRange(key);
  return range && { range, text: text.trim() };
}

/**
 * Adds a row for each line. One that starts with a range (`3-4 Ambush`, `7: Fog`) takes it, and any other the
 * next total, starting at `lowest`. So "2 wolves" is a result, not row 2.
 */
export function withLines(
  table: RandomTable,
  lines: string,
  lowest: number,
  newId: () => number,
): RandomTable {
  const rows = [...table.rows];
  let top = rows.reduce((most, { low, high }) => Math.max(most, high ?? low ?? most), lowest - 1);
  for (const line of lines
    .split('\n')
    .map((each) => each.trim())
    .filter(Boolean)) {
    const { range, text } = keyed(line) ?? { range: { low: top + 1, high: top + 1 }, text: line };
    rows.push({ id: newId(), ...range, text, once: false, next: [] });
    top = Math.max(top, range.high ?? range.low ?? top);
  }
  return { ...table, rows };
}

/** 1d66 and 1d666 are read as digits, so those two take half of a die twice the size. */
export function evenDie(sides: number): string {
  return [66, 666].includes(sides) ? `1d${sides * 2}/2` : `1d${sides}`;
}

/** One total for each row, on a die with as many sides as there are rows. */
export function evenlyNumbered(table: RandomTable): RandomTable {
  if (table.rows.length === 0) throw new Refusal(`${table.name} has no rows to number.`);
  const rows = table.rows.map((row, index) => ({ ...row, low: index + 1, high: index + 1 }));
  return { ...table, rows, dice: evenDie(rows.length) };
}
