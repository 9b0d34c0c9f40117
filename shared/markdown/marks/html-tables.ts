import { isGmHeading, isLabelByItself, quoted } from './labels.ts';
import { gmOnly, revealedAt, type Secret } from './secret.ts';

const PART = /<(\/?)(table|tr|td|th)(?=[\s>])([^<>]*)>/gi;
const WIDEST = 50;

/** What stands in a cell, and the columns that it covers. */
interface Cell {
  from: number;
  to: number;
  row: number;
  columns: number[];
  isHeading: boolean;
}

interface Table {
  cells: Cell[];
  row: number;
  column: number;
  /** The last row that a cell reaches down to, for each column. */
  reach: number[];
}

function span(attributes: string, pattern: RegExp): number {
  return Math.max(Number(pattern.exec(attributes)?.[1] ?? 1), 1);
}

/** The cells of each table. One that lacks its end tag ends where the next part of its own table starts. */
function tablesIn(open: string): Cell[][] {
  const [tables, within]: [Table[], Table[]] = [[], []];
  for (const { 0: tag, 1: slash, 2: written = '', 3: attributes = '', index } of open.matchAll(PART)) {
    const [name, table] = [written.toLowerCase(), within.at(-1)];
    if (name === 'table' && !slash) {
      const opened = { cells: [], row: 0, column: 0, reach: [] };
      for (const list of [tables, within]) list.push(opened);
      continue;
    }
    if (!table) continue;
    const last = table.cells.at(-1);
    if (last) last.to = Math.min(last.to, index);
    if (name === 'table') within.pop();
    if (slash) continue;
    if (name === 'tr') {
      [table.row, table.column] = [table.row + 1, 0];
      continue;
    }
    while (table.column < WIDEST && (table.reach[table.column] ?? -1) >= table.row) table.column++;
    const length = Math.min(span(attributes, /colspan=["']?(\d+)/i), WIDEST);
    const columns = Array.from({ length }, () => table.column++);
    for (const column of columns)
      table.reach[column] = table.row + span(attributes, /rowspan=["']?(\d+)/i) - 1;
    const isHeading = name === 'th' || table.row <= 1;
    table.cells.push({ from: index + tag.length, to: open.length, row: table.row, columns, isHeading });
  }
  return tables.map(({ cells }) => cells);
}

/** The cells of an HTML table that are under or beside a heading that says that they are the GM's. */
export function htmlCells(open: string, source: string): Secret[] {
  if (!open.includes('<')) return [];
  return tablesIn(open).flatMap((cells) => {
    type Reason = Pick<Secret, 'why' | 'reveal'>;
    const [columns, rows] = [new Map<number, Reason>(), new Map<number, Reason>()];
    return cells.flatMap(({ from, to, row, columns: covered, isHeading }, at) => {
      const title = open.slice(from, Math.min(to, from + 300)).replace(/<[^<>]*>|&nbsp;/g, ' ');
      const reason = (line: string): Reason => ({
        why: `it is in the ${line} ${quoted(title)}`,
        reveal: revealedAt(from),
      });
      const beside = cells[at + 1];
      const isFirst = covered[0] === 0 && beside?.row === row;
      const headsRow = isFirst && (!isHeading || !beside.isHeading);
      if (headsRow && isLabelByItself(title)) rows.set(row, reason('row'));
      else if (isHeading && !headsRow && isGmHeading(title))
        for (const column of covered) columns.set(column, reason('column'));
      const hidden = rows.get(row) ?? covered.map((column) => columns.get(column)).find(Boolean);
      return hidden && to > from
        ? [gmOnly('column', { from, to, inner: source.slice(from, to), ...hidden })]
        : [];
    });
  });
}
