import { concealed } from '#shared/markdown/marking.ts';
import { saysGm } from '#shared/markdown/marks/labels.ts';
import type { Range } from '#shared/tables.ts';
import { dotted } from '#shared/wording.ts';
import { filled, type Row } from '../sheets/grid.ts';
import { emptyTable, type RowDraft, type TableDraft } from './draft.ts';
import { diceOfHeading, isAside, isPlain, keyKindOf, saysRolled, unmarked } from './headings.ts';
import { isBlank, type Layout } from './key-columns.ts';
import { DATE, rangesOf } from './keys.ts';
import type { Headed } from './split-keys.ts';

interface KeyedCells {
  ranges: Range[];
  cells: string[];
}

function rowsOf(keyed: KeyedCells[], textOf: (cells: string[]) => string): RowDraft[] {
  return keyed.flatMap(({ ranges, cells }) => {
    const text = textOf(cells)
      .replace(/ ### /g, ': ')
      .replace(/<br ?\/?>/gi, '\n');
    return ranges.map((range) => ({ ...range, text }));
  });
}

function isConcealed(cell: string): boolean {
  return cell.startsWith('%%') && cell.endsWith('%%');
}

function whyNoKey(written: string, weighted: boolean): string {
  if (weighted) return `"${written}" is not a weight such as 3 or 25%.`;
  const advice = DATE.test(written) ? ' A spreadsheet has made a date of it: format the column as text.' : '';
  return `"${written}" is not a roll such as 4, 1-2 or 11+.${advice}`;
}

/** Each roll's cells. What has no roll is kept beside the table, or is its problem. */
function keyedCells(
  table: TableDraft,
  { headings, rows }: Headed,
  layout: Layout,
  key: number,
): KeyedCells[] {
  const weighted = key < 0 || keyKindOf(headings[key] ?? '') === 'weight';
  const keyed: KeyedCells[] = [];
  let weighed = 0;
  const weigh = (written: string): Range[] | undefined => {
    const weight = Number(/^([1-9]\d{0,3}) ?%?$/.exec(written)?.[1]);
    return weight ? [{ low: weighed + 1, high: (weighed += weight) }] : undefined;
  };
  const isRest = (row: Row): boolean => layout.keys.every((at) => !row.cells[at]);
  for (const row of rows) {
    const cells = layout.results.map((at) => row.cells[at] ?? '');
    const written = key < 0 ? '1' : (row.cells[key] ?? '');
    const said = filled(cells).length > 0;
    if (!said && (key < 0 || isBlank(written))) continue;
    const ranges = weighted ? weigh(written) : rangesOf(written, table.dice);
    const last = keyed.at(-1);
    if (ranges) keyed.push({ ranges, cells });
    else if (isRest(row) && last && !weighted) {
      last.cells = last.cells.map((cell, at) => filled([cell, cells[at] ?? '']).join(' '));
      if (/^\p{Lu}/u.test(filled(cells)[0] ?? ''))
        table.doubts.push(`Line ${row.line} has no roll, so it is read as the rest of the row above.`);
    } else if (layout.keys.length > 1 && isBlank(written)) continue;
    else if (said && (DATE.test(written) || /^[-+−]?\d/.test(written))) {
      if (!table.problem) Object.assign(table, { line: row.line, problem: whyNoKey(written, weighted) });
    } else {
      table.kept.push(filled([written, ...cells]).join(' '));
      if (said) table.doubts.push(`Line ${row.line} has no roll, so it is not a row.`);
    }
  }
  return keyed;
}

/** The table that one column of rolls makes. A `key` of −1 gives each row the same chance. */
export function tableOfCells(path: string, headed: Headed, layout: Layout, key: number): TableDraft {
  const { headings, rows } = headed;
  const heading = unmarked(headings[key] ?? '');
  const { dice, unrollable, words = '', doubts = [] } = diceOfHeading(heading) ?? {};
  const results = layout.results.filter((at) => headings[at] || rows.some(({ cells }) => cells[at]));
  const titles = results.map((at) => unmarked(headings[at] ?? ''));
  const [first = '', ...others] = titles;
  // A column names the table only if the others are no more than comments on it.
  const leads = others.every(
    (title) => isPlain(title) || isAside(title) || saysGm(title) || isConcealed(title),
  );
  const partOf = (cell: string, at: number): string => {
    const title = titles[at] ?? '';
    if (isBlank(cell)) return '';
    const part = isPlain(title) || isConcealed(title) || (at === 0 && leads) ? cell : `${title}: ${cell}`;
    return others.length > 0 && saysGm(title) && !isConcealed(cell) ? concealed(part) : part;
  };
  const shared = layout.keys.length > 1;
  const table: TableDraft = {
    ...emptyTable(path, rows[0]?.line ?? 1, dice),
    name: leads && !isPlain(first) && !isConcealed(first) ? first : shared || isPlain(words) ? '' : words,
    variant: shared ? (dice ? words : heading) || dice || `Column ${key + 1}` : undefined,
    rolled: key < 0 ? false : saysRolled(heading, titles),
    unrollable,
    doubts: [...doubts],
  };
  const keyed = keyedCells(table, headed, { ...layout, results }, key);
  table.rows = rowsOf(keyed, (cells) => dotted(cells.map(partOf)) || (filled(cells)[0] ?? ''));
  if (titles.length > 1)
    table.columns = titles.map((title, at) => ({
      heading: title,
      rows: rowsOf(keyed, (cells) => cells[at] ?? ''),
    }));
  return table;
}
