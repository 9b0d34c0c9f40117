import type { Row } from '../sheets/grid.ts';
import { diceOfHeading, keyKindOf, unmarked } from './headings.ts';
import { DATE, follows, rangesOf, reachOf, type Reach } from './keys.ts';

/** A dash stands for nothing. */
export function isBlank(cell: string): boolean {
  return /^([-–—−]{0,3}|n\/a)$/i.test(cell);
}

interface Column {
  at: number;
  heading: string;
  kind: ReturnType<typeof keyKindOf>;
  /** Its keys, lowest first. */
  keys: Reach[];
  /** Most of its cells are keys. */
  keyed: boolean;
  /** Most of its keys start where another ends, as rolls do and counts do not. */
  chained: boolean;
  /** It has a range or a dash, which a column that merely counts rows has not. */
  ranged: boolean;
  /** Some cell of it has a digit. */
  numeric: boolean;
}

function columnOf(at: number, heading: string, rows: Row[]): Column {
  const dice = diceOfHeading(heading)?.dice;
  const all = rows.map(({ cells }) => cells[at] ?? '');
  const cells = all.filter((cell) => !isBlank(cell));
  const keys = cells
    .map((cell) => rangesOf(cell, dice))
    .filter((ranges) => ranges !== undefined)
    .map(reachOf)
    .sort((a, b) => a.low - b.low);
  const dates = cells.filter((cell) => DATE.test(cell)).length;
  const links = keys.filter((key, index) => follows(keys[index - 1] ?? key, key)).length;
  return {
    at,
    heading: unmarked(heading),
    kind: keyKindOf(heading),
    keys,
    keyed: keys.length > 0 && keys.length + dates >= cells.length * 0.6,
    chained: (links + dates) * 2 >= keys.length - 1,
    ranged: keys.some(({ low, high }) => low !== high) || all.some((cell) => cell && isBlank(cell)),
    numeric: cells.some((cell) => /\d/.test(cell)),
  };
}

/** The column that is likeliest to hold the rolls. */
function mainColumn(columns: Column[]): Column | undefined {
  const fits = ({ at, numeric, keyed, chained }: Column): boolean => (at === 0 ? numeric : keyed && chained);
  const unheaded = ({ at, keyed, keys, chained, ranged }: Column): boolean =>
    keyed && keys.length > 1 && (at === 0 || (chained && (ranged || at === columns.length - 1)));
  return (
    columns.find((column) => column.kind === 'dice' && fits(column)) ??
    columns.find((column) => column.kind === 'roll' && fits(column)) ??
    columns.find((column) => column.at === 0 && column.ranged && unheaded(column)) ??
    columns.find(({ kind, numeric }) => kind === 'weight' && numeric) ??
    columns.find((column) => column.kind === 'index' && fits(column)) ??
    columns.find(unheaded)
  );
}

/** Whether a column is another roll for the same results, as Night is beside Day. */
function sharesResults(main: Column, column: Column | undefined): boolean {
  if (!column?.keyed || !column.chained || main.kind === 'weight') return false;
  if (column.kind === 'dice') return true;
  const [start, end] = [column.keys[0]?.low, column.keys.at(-1)?.high];
  const sameSpan = start === main.keys[0]?.low && end === main.keys.at(-1)?.high;
  const unnamed = !main.kind && !column.kind && start === 1 && main.ranged && column.ranged;
  return !column.kind && (unnamed || (sameSpan && column.ranged));
}

/** Whether a column starts another table, or the second half of this one, beside it. */
function standsBeside(before: Column, column: Column): boolean {
  if (!column.keyed || !column.chained) return false;
  const [end, start] = [before.keys.at(-1), column.keys[0]];
  if (column.kind === 'dice' || column.kind === 'roll') return true;
  return (
    column.heading === before.heading && Boolean(column.heading || (end && start && follows(end, start)))
  );
}

/** The columns of one table's results, and each column of rolls for them. With no rolls, it is a bare list. */
export interface Layout {
  keys: number[];
  results: number[];
}

/** Which columns hold rolls, and which the results of each. */
export function layoutsOf(headings: string[], rows: Row[]): Layout[] {
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(100, widest) }, (_, at) =>
    columnOf(at, headings[at] ?? '', rows),
  );
  const main = columns.length > 1 ? mainColumn(columns) : undefined;
  if (!main) return [{ keys: [], results: columns.map(({ at }) => at) }];
  let [first, last] = [main.at, main.at];
  while (sharesResults(main, columns[first - 1])) first--;
  while (last < columns.length - (first === 0 ? 2 : 1) && sharesResults(main, columns[last + 1])) last++;
  let [layout, before]: [Layout, Column] = [{ keys: [], results: [] }, main];
  const layouts = [layout];
  for (const column of columns) {
    const { at } = column;
    const apart = at > last && at < columns.length - 1 && layout.results.length > 0;
    if (at >= first && at <= last) layout.keys.push(at);
    else if (apart && standsBeside(before, column)) {
      [layout, before] = [{ keys: [at], results: [] }, column];
      layouts.push(layout);
    } else layout.results.push(at);
  }
  return layouts;
}
