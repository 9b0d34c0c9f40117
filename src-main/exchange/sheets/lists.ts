import { sameName } from '#shared/names.ts';
import { fieldFor, type Field } from './columns.ts';
import { filled, hiddenFrom, type Grid, type Row } from './grid.ts';

const TOP_ROWS = 30;
const MOST_HEADINGS = 200;

/** A row of words of which all but one, and at least two, are headings. */
function isHeader({ cells }: Row, fields: Field[]): boolean {
  const words = filled(cells);
  if (words.length < 2 || words.length > MOST_HEADINGS || words.some((cell) => /^\W?\d/.test(cell)))
    return false;
  const known = words.filter((cell) => fieldFor(cell, fields)).length;
  return known > 1 && known >= Math.min(words.length - 1, words.length * 0.6);
}

function hasNumber(row: Row | undefined): boolean {
  return row?.cells.some((cell) => /\d/.test(cell)) ?? false;
}

/** A new list starts at a row of other headings, with numbers under it. */
function stacked(grid: Grid, fields: Field[]): Grid[] {
  const { path, rows } = grid;
  const starts = [0];
  let [header, hasRecords] = ['', false];
  rows.forEach((row, at) => {
    if (header && hasNumber(row)) hasRecords = true;
    else if (
      (header ? rows.slice(at + 1, at + 3).some(hasNumber) : at < TOP_ROWS) &&
      row.cells.join() !== header &&
      isHeader(row, fields)
    ) {
      const above = rows[at - 1];
      const isTitled =
        above && filled(above.cells).length === 1 && (rows[at - 2]?.line ?? 0) < above.line - 1;
      if (hasRecords) starts.push(isTitled ? at - 1 : at);
      [header, hasRecords] = [row.cells.join(), false];
    }
  });
  return starts.map((start, at) => ({
    ...grid,
    path: at === 0 ? path : `${path} (list ${at + 1})`,
    rows: rows.slice(start, starts[at + 1]),
  }));
}

/** A new list starts where the first heading comes again, or beyond an empty column if any heading does. */
function sideBySide(grid: Grid, fields: Field[]): Grid[] {
  const { path, rows } = grid;
  const headings =
    rows
      .slice(0, TOP_ROWS)
      .find((row) => isHeader(row, fields))
      ?.cells.slice(0, MOST_HEADINGS) ?? [];
  const repeats = (heading: string, at: number): boolean =>
    headings.slice(0, at).some((each) => sameName(each, heading));
  const starts = headings.flatMap((heading, at) => {
    const rest = filled(headings.slice(at));
    if (at < 2 || !heading || rest.length < 2 || !rest.slice(1).some((each) => repeats(each, at))) return [];
    return sameName(heading, headings[0] ?? '') || rows.every(({ cells }) => !cells[at - 1]) ? [at] : [];
  });
  if (starts.length === 0) return [grid];
  return [0, ...starts].map((start, at) => ({
    ...grid,
    path: at === 0 ? path : `${path} (from column ${start + 1})`,
    hidden: hiddenFrom(grid, start),
    rows: rows
      .map(({ line, cells }) => ({ line, cells: cells.slice(start, starts[at]) }))
      .filter(({ cells }) => cells.some(Boolean)),
  }));
}

/** The lists of a sheet that has several, one under another or side by side. */
export function listsIn(grid: Grid, fields: Field[]): Grid[] {
  return stacked(grid, fields).flatMap((list) => sideBySide(list, fields));
}
