import { filled, type Row } from '../sheets/grid.ts';
import type { TableDraft } from './draft.ts';
import { diceIn, rangesOf } from './keys.ts';

const KEY_HEADING = /^(roll|rolls|dice|die|range|#|no\.?|nr\.?|number|total|score|wurf|key)$/i;
const WEIGHT_HEADING = /^(weight|weighting)$/i;
const PLAIN_HEADING =
  /^(results?|outcomes?|text|entry|entries|description|effect|value|item|name|ergebnis)?$/i;
const DATE = /^\d{1,2}[-/ ]\p{L}{3}$|^\p{L}{3}[-/ ]\d{1,2}$|^\d{4}-\d\d-\d\d|^\d+\/\d+\/\d+$/u;

/** The dice of a heading that says little else. */
function diceOfHeading(cell: string): ReturnType<typeof diceIn> {
  const found = diceIn(cell.replace(/[*_]/g, ''));
  return found && found.words.length <= 20 ? found : undefined;
}

function isKeyHeading(cell: string): boolean {
  return (
    KEY_HEADING.test(cell.replace(/[*_]/g, '')) ||
    WEIGHT_HEADING.test(cell) ||
    diceOfHeading(cell) !== undefined
  );
}

function isHeader({ cells }: Row): boolean {
  return cells.some(isKeyHeading) && !cells.some((cell) => rangesOf(cell));
}

/** Two columns headed Min and Max hold one key between them. */
function withOneKeyColumn(rows: Row[]): Row[] {
  const at = rows.findIndex(
    ({ cells }) => /^(min|from|low)$/i.test(cells[0] ?? '') && /^(max|to|high)$/i.test(cells[1] ?? ''),
  );
  if (at < 0) return rows;
  return rows.map(({ line, cells: [low = '', high = '', ...rest] }, index) => ({
    line,
    cells: [index === at ? 'Roll' : filled([low, high]).join(' to '), ...rest],
  }));
}

function tableOf(path: string, headings: string[], rows: Row[], key: number, results: number[]): TableDraft {
  const heading = headings[key] ?? '';
  const { dice, words = '' } = diceOfHeading(heading) ?? {};
  const titles = results.map((at) => (headings[at] ?? '').replace(/[*_]/g, ''));
  const name = titles.slice(0, 1).find((title) => !PLAIN_HEADING.test(title)) ?? words;
  const table: TableDraft = { path, line: rows[0]?.line ?? 1, name, dice, rows: [], kept: [] };
  let weighed = 0;
  for (const { line, cells } of rows) {
    const written = cells[key] ?? '';
    const parts = results.map((at, index) =>
      cells[at] && index > 0 && !PLAIN_HEADING.test(titles[index] ?? '')
        ? `${titles[index]}: ${cells[at]}`
        : (cells[at] ?? ''),
    );
    const text = filled(parts)
      .join(' · ')
      .replace(/ ### /g, ': ')
      .replace(/<br ?\/?>/gi, '\n');
    const weight =
      key < 0 ? 1 : WEIGHT_HEADING.test(heading) && /^[1-9]\d{0,3}$/.test(written) ? Number(written) : 0;
    const ranges = weight ? [{ low: weighed + 1, high: (weighed += weight) }] : rangesOf(written, dice);
    const last = table.rows.at(-1);
    if (ranges) table.rows.push(...ranges.map((range) => ({ ...range, text })));
    else if (!written && last) last.text = filled([last.text, text]).join(' ');
    else if (text && (DATE.test(written) || /^\d/.test(written))) {
      const advice = DATE.test(written)
        ? ' A spreadsheet has made a date of it: format the column as text.'
        : '';
      if (!table.problem)
        Object.assign(table, { line, problem: `"${written}" is not a roll such as 4, 1-2 or 11+.${advice}` });
    } else if (written || text) table.kept.push(filled([written, text]).join(' '));
  }
  return table;
}

/** Whether a column holds rolls, going by its cells. */
function holdsKeys(rows: Row[], at: number): boolean {
  const keys = rows.filter(({ cells }) => rangesOf(cells[at] ?? '') ?? DATE.test(cells[at] ?? '')).length;
  return keys > 1 && keys >= rows.length * 0.6;
}

/** Adds `next` to `table` if it is the rest of it, with the same name and dice and higher rolls. */
function absorbs(table: TableDraft, next: TableDraft): boolean {
  const goesOn = (next.rows[0]?.low ?? 0) > (table.rows.at(-1)?.low ?? 0);
  if (!goesOn || next.dice !== table.dice || next.name !== table.name) return false;
  table.rows = table.rows.concat(next.rows);
  table.kept = table.kept.concat(next.kept);
  table.problem ??= next.problem;
  return true;
}

function tablesUnder(path: string, header: Row | undefined, rows: Row[], anyList: boolean): TableDraft[] {
  const headings = header?.cells ?? [];
  const width = Math.min(
    100,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const columns = Array.from({ length: width }, (_, at) => at);
  const headed = columns.filter(
    (at) =>
      isKeyHeading(headings[at] ?? '') &&
      rows.some(({ cells }) => /\d/.test(cells[at] ?? '')) &&
      (at === 0 || holdsKeys(rows, at)),
  );
  const rolled =
    headed.length > 1
      ? headed.filter((at) => !WEIGHT_HEADING.test(headings[at] ?? '') && at < width - 1)
      : headed;
  const keys =
    rolled.length > 0
      ? rolled
      : columns
          .filter((at) => (at === 0 || (anyList && at === width - 1)) && holdsKeys(rows, at))
          .slice(0, 1);
  if (keys.length === 0)
    return anyList && rows.length > 1 && width === 1 ? [tableOf(path, headings, rows, -1, columns)] : [];
  const tables = keys.map((key, index) => {
    const results = columns.filter(
      (at) => at !== key && (at > key || index === 0) && at < (keys[index + 1] ?? width),
    );
    return tableOf(path, headings, rows, key, results);
  });
  // A long table set in two halves goes on in the second, where a table beside it would start again.
  return tables.filter((table, index) => {
    const first = tables.slice(0, index).find(({ dice, name }) => dice === table.dice && name === table.name);
    return !first || !absorbs(first, table);
  });
}

/** The random tables in rows of cells: one, several side by side, or one under another. `anyList` takes a bare list too. */
export function tablesInCells(path: string, all: Row[], anyList: boolean): TableDraft[] {
  const rows = withOneKeyColumn(all);
  const wide = rows.some(({ cells }) => filled(cells).length > 1);
  const firstKey = rows.findIndex(({ cells }) => rangesOf(cells[0] ?? ''));
  const sections: { titles: string[]; header?: Row; rows: Row[] }[] = [{ titles: [], rows: [] }];
  rows.forEach((row, at) => {
    const section = sections.at(-1) ?? { titles: [], rows: [] };
    const fresh = section.rows.length === 0 && !section.header;
    const alone = filled(row.cells).length === 1;
    const next = rows[at + 1];
    const header = isHeader(row)
      ? !alone || !next || !isHeader(next)
      : fresh && !alone && at === firstKey - 1 && !DATE.test(row.cells[0] ?? '');
    const title =
      !header &&
      wide &&
      alone &&
      row.cells[0] &&
      !rangesOf(row.cells[0]) &&
      (fresh || (next && isHeader(next)));
    if ((header || title) && !fresh) sections.push({ titles: [], rows: [] });
    const into = sections.at(-1) ?? section;
    if (header) into.header = row;
    else if (title) into.titles.push(filled(row.cells).join(' '));
    else into.rows.push(row);
  });
  const tables: TableDraft[] = [];
  for (const { titles, header, rows: body } of sections) {
    const previous = tables.at(-1);
    const found = tablesUnder(path, header, body, anyList).filter(
      (table) => table.rows.some(({ text }) => text) || table.problem,
    );
    const [first] = found;
    // A header that is repeated part of the way down starts no new table.
    const continues = first && previous && titles.length === 0 && absorbs(previous, first);
    const title = titles.find((each) => !/: /.test(each)) ?? '';
    const notes = titles.filter((each) => each !== title);
    const titled = diceIn(title);
    if (first && titles.length > 0)
      Object.assign(first, {
        name: found.length > 1 || !title ? first.name : (titled?.words ?? title),
        dice: first.dice ?? titled?.dice,
        kept: [...notes, ...first.kept],
      });
    if (!first)
      previous?.kept.push(titles.concat(body.map(({ cells }) => filled(cells).join(', '))).join('\n'));
    tables.push(...found.slice(continues ? 1 : 0));
  }
  return tables;
}
