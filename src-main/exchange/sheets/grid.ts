import Papa from 'papaparse';
import { textOf, titleOf, type SourceFile } from '../importer.ts';
import { dottedList } from './dotted-list.ts';
import { requoted, swallowsRows, unclosedQuote } from './quotes.ts';

export interface Row {
  line: number;
  cells: string[];
}

/** One sheet of a workbook, or a whole text file. A blank row is left out, and shows as a gap in `line`. */
export interface Grid {
  /** The file, with the sheet if it has several. */
  path: string;
  title: string;
  rows: Row[];
  /** What a workbook does not show. */
  hidden?: { sheet: boolean; lines: Set<number>; columns: Set<number> } | undefined;
}

export const SHEET_FILE = /\.(csv|tsv|xlsx)$/i;

/** A comma is the likeliest to be part of the text, so it loses a tie. */
const DELIMITERS = ['\t', ';', '|', ','];

export function filled(cells: string[]): string[] {
  return cells.filter(Boolean);
}

/** Papa's own guess is misled by titles and section rows, so this takes the mark that splits the most rows. */
function delimiterOf(text: string): string {
  const counts = DELIMITERS.map(
    (delimiter) =>
      Papa.parse<string[]>(requoted(text.slice(0, 50_000), delimiter), {
        delimiter,
        preview: 200,
      }).data.filter(({ length }) => length > 1).length,
  );
  return DELIMITERS[counts.indexOf(Math.max(...counts))] ?? ',';
}

function rowsOfText(path: string, whole: string): Row[] {
  const [hint = '', named] = /^"?sep=([^"\n])"?(?=\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  // People put a space between the comma and the quote.
  const tight = text.replace(/(?<=^|[,;|\t]) {0,40}("(?:[^"]|""){0,20000}") {0,40}(?=$|[,;|\t])/gm, '$1');
  const delimiter = named ?? delimiterOf(tight);
  const { data, errors } = Papa.parse<string[]>(requoted(tight, delimiter), { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
  const [error] = errors;
  const faulty = error ? rows[error.row ?? 0] : rows.find(({ cells }) => swallowsRows(cells, delimiter));
  if (error ?? faulty) throw unclosedQuote(path, faulty?.line);
  return rows;
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  if (typeof cell !== 'number')
    return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell).trim() : '';
  // A fourth decimal keeps a number such as 1.125 from being read as thousands.
  return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
}

async function sheetsOf(source: SourceFile): Promise<Grid[]> {
  const { path } = source;
  const { readWorkbook } = await import('./workbook.ts');
  const used = readWorkbook(source).filter(({ rows }) => rows.length > 0);
  return used.map(({ name, rows, hidden }) => ({
    hidden,
    path: used.length > 1 ? `${path} (${name})` : path,
    title: used.length > 1 ? name : titleOf(path),
    rows: rows.map(({ line, cells }) => ({ line, cells: cells.map(cellText) })),
  }));
}

/** A cell without what spreadsheets and web pages add, such as the apostrophe that disarms a formula. */
function plainCell(cell: string): string {
  if (cell === '') return cell;
  return cell
    .normalize()
    .replace(/[！-～\p{Zs}]/gu, (letter) => letter.normalize('NFKC'))
    .replace(/^'(?=[-+=@])/, '')
    .replace(/^-?\d(\.\d{1,15})?e[+-]\d\d$|^-?\d{1,12}\.0$/i, (number) => cellText(Number(number)));
}

/** Where a sheet's other numbers show which is its decimal mark, `1.250` is no longer in doubt. */
function thousandsIn(rows: Row[]): RegExp | undefined {
  const [point, comma] = [/^\W{0,2}[\d,]+\.\d\d?\W{0,2}$/, /^\W{0,2}[\d.]+,\d\d?\W{0,2}$/].map((decimal) =>
    rows.some(({ cells }) => cells.some((cell) => decimal.test(cell))),
  );
  if (point === comma) return undefined;
  return comma
    ? /(?<=^\W{0,2}[1-9]\d{0,2})\.(?=\d{3}\W{0,2}$)/
    : /(?<=^\W{0,2}[1-9]\d{0,2}),(?=\d{3}\W{0,2}$)/;
}

/** What is hidden in a grid once the columns before this one are cut off. */
export function hiddenFrom({ hidden }: Pick<Grid, 'hidden'>, first: number): Grid['hidden'] {
  return hidden && { ...hidden, columns: new Set([...hidden.columns].map((at) => at - first)) };
}

/** Without blank rows, rules such as `---`, code fences or an empty margin. */
function tidied({ rows, ...grid }: Grid): Grid {
  const used = rows.filter(({ cells }) =>
    cells.some((cell) => !/^(:?[-=]{2,}:?|:-:?|-:?|```\w*)?$/.test(cell)),
  );
  const thousands = thousandsIn(used);
  const margin = used.reduce(
    (least, { cells }) => (cells.length > 1 ? Math.min(least, cells.findIndex(Boolean)) : least),
    Infinity,
  );
  return {
    ...grid,
    hidden: hiddenFrom(grid, margin === Infinity ? 0 : margin),
    rows: used.map(({ line, cells }) => ({
      line,
      cells: cells
        .slice(cells.length > 1 ? margin : 0)
        .map((cell) => (thousands ? plainCell(cell).replace(thousands, '') : plainCell(cell))),
    })),
  };
}

export function gridOfText(path: string, text: string): Grid {
  return tidied({ path, title: titleOf(path), rows: dottedList(text) ?? rowsOfText(path, text) });
}

export async function gridsOf(source: SourceFile): Promise<Grid[]> {
  const grids = /\.xlsx$/i.test(source.path)
    ? (await sheetsOf(source)).map(tidied)
    : [gridOfText(source.path, textOf(source))];
  return grids.filter(({ rows }) => rows.length > 0);
}
