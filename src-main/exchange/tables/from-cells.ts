import { concealed } from '#shared/markdown/marking.ts';
import { titleOf } from '../importer.ts';
import { filled, type Grid, type Row } from '../sheets/grid.ts';
import { tableOfCells } from './cell-rows.ts';
import { diceIn } from './dice.ts';
import { absorbs, type TableDraft } from './draft.ts';
import { isAboutItsFile, isEvident, isPlain, keyKindOf, unmarked } from './headings.ts';
import { layoutsOf } from './key-columns.ts';
import { DATE, rangesOf } from './keys.ts';
import { minAndMaxIn, withWholeKeys } from './split-keys.ts';

/** The rows under one header, and the lines of text above it. */
interface Section {
  titles: string[];
  /** The rows of titles that stand over only some of its columns. */
  partial: string[][];
  header?: Row | undefined;
  rows: Row[];
}

function isKey(cell = ''): boolean {
  return rangesOf(cell) !== undefined || DATE.test(cell);
}

/** A row that names a column of rolls, and has one beneath it. */
function isHeader(row: Row | undefined, next: Row | undefined): boolean {
  if (!row || !next || isKey(row.cells[0])) return false;
  const heads = (cell: string, at: number): boolean =>
    /\p{N}/u.test(next.cells[at] ?? '') &&
    (at === 0 || isKey(next.cells[at])) &&
    keyKindOf(cell) !== undefined;
  return row.cells.some(heads) || minAndMaxIn(row.cells) >= 0;
}

/** A header that says nothing of dice is known by standing over rolls that start afresh. */
function isPlainHeader({ cells }: Row, next: Row | undefined, fresh: boolean): boolean {
  if (!next || filled(cells).length < 2 || isKey(cells[0])) return false;
  if (!fresh) return Boolean(cells[0]) && !cells.some(isKey) && rangesOf(next.cells[0] ?? '')?.[0]?.low === 1;
  const overKeys = next.cells.some(isKey) && !cells.some((cell, at) => isKey(cell) && isKey(next.cells[at]));
  return (
    overKeys ||
    keyKindOf(cells[0] ?? '') !== undefined ||
    cells.slice(1).every((cell, at) => cell === `${at + 1}`)
  );
}

function sectionsOf(rows: Row[], headed: boolean): Section[] {
  const wide = rows.some(({ cells }) => filled(cells).length > 1);
  const [top] = rows;
  const opening = top?.cells[0] ?? '';
  // Columns with no rolls are headed, but a single one only by a word such as Name, or by its dice.
  const named = wide
    ? filled(top?.cells ?? []).length > 1 && !rows.some(({ cells }) => cells.some(isKey))
    : isPlain(opening) || diceIn(opening);
  const topIsHeader = headed ? !isKey(opening) : named;
  let section: Section = { titles: [], partial: [], header: topIsHeader ? top : undefined, rows: [] };
  const sections = [section];
  rows.forEach((row, at) => {
    if (at === 0 && topIsHeader) return;
    const fresh = section.rows.length === 0 && !section.header;
    const [next, after] = [rows[at + 1], rows[at + 2]];
    const [only, ...more] = filled(row.cells);
    const alone = more.length === 0;
    const opens = next && (isHeader(next, after) || isPlainHeader(next, after, false));
    const restarts = section.rows.length > 0 && rangesOf(next?.cells[0] ?? '')?.[0]?.low === 1;
    const apart = fresh || row.line > (rows[at - 1]?.line ?? 0) + 1;
    const overHeader = apart && !alone && !row.cells.some(isKey) && isHeader(next, after);
    const title = wide && alone && !isKey(only) && (fresh || (row.cells[0] && (opens || restarts)));
    const header = wide && !alone && !overHeader && (isHeader(row, next) || isPlainHeader(row, next, fresh));
    if ((header || title || overHeader) && !fresh)
      sections.push((section = { titles: [], partial: [], rows: [] }));
    if (header) section.header = row;
    else if (title && (row.cells[0] || diceIn(only ?? ''))) section.titles.push(only ?? '');
    else if (title || overHeader) section.partial.push(row.cells);
    else section.rows.push(row);
  });
  return sections;
}

function tablesUnder(
  path: string,
  { header, partial, rows }: Section,
  titleDice: string | undefined,
): TableDraft[] {
  const given = header?.cells ?? [];
  // Dice in a title decide how the rolls under it are read.
  const lent =
    titleDice &&
    !given.some((cell) => diceIn(cell)) &&
    /^(roll|index)$/.test(keyKindOf(given[0] || 'Roll') ?? '');
  const headed = withWholeKeys({
    headings: lent && isKey(rows[0]?.cells[0]) ? given.toSpliced(0, 1, titleDice) : given,
    rows,
  });
  const tables: TableDraft[] = [];
  const layouts = layoutsOf(headed.headings, headed.rows);
  for (const layout of layouts) {
    const over =
      layouts.length > 1 &&
      [...layout.keys, ...layout.results].map((at) => partial.at(-1)?.[at]).find(Boolean);
    for (const key of layout.keys.length > 0 ? layout.keys : [-1]) {
      const table = tableOfCells(path, headed, layout, key);
      if (over) table.name = unmarked(over);
      const listed = key < 0 && layout.results.length === 1 ? diceIn(given[0] ?? '') : undefined;
      if (listed)
        Object.assign(table, {
          name: listed.words,
          dice: listed.dice,
          rolled: /^1d/.test(listed.dice ?? ''),
        });
      const used =
        (table.rows.some(({ text }) => text) && (key >= 0 || table.rows.length > 1)) || table.problem;
      // A long table set in two halves goes on in the second, where a table beside it would start again.
      if (used && !tables.some((first) => absorbs(first, table))) tables.push(table);
    }
  }
  return tables;
}

/**
 * Whatever could be a random table in rows of cells: one, several side by side, or one under another. `headed` says
 * that the first row is known to be a header.
 */
export function listsInCells(path: string, rows: Row[], headed: boolean, outerDice?: string): TableDraft[] {
  const tables: TableDraft[] = [];
  const above: string[] = [];
  for (const section of sectionsOf(rows, headed)) {
    const { titles } = section;
    const previous = tables.at(-1);
    const title = titles.find((each) => !/: |\.$/.test(each)) ?? '';
    const titled = diceIn(title) ?? titles.map(diceIn).findLast(Boolean);
    const found = tablesUnder(path, section, titled?.dice ?? outerDice);
    const [first] = found;
    const names = new Set([title, ...found.map((table) => table.name)]);
    const notes = [...titles, ...filled(section.partial.flat())].filter((each) => !first || !names.has(each));
    if (!first) {
      const unread = [section.header, ...section.rows].map((row) => filled(row?.cells ?? []).join(', '));
      (previous?.kept ?? above).push(filled([...notes, ...unread]).join('\n'));
    } else first.kept = [...above.splice(0), ...notes, ...first.kept];
    // A header that is repeated part of the way down starts no new table.
    if (first && previous && titles.length === 0 && absorbs(previous, first)) found.shift();
    const name = unmarked(diceIn(title)?.words ?? title);
    for (const table of found) {
      const named = name && (found.length === 1 || table.variant || !table.name);
      if (named) table.name = name;
      else if (name) table.trail = [name];
      if (table.rolled !== false) table.dice ??= titled?.dice;
      tables.push(table);
    }
  }
  return tables;
}

/** What a workbook hides is a secret, except for the rolls, without which there is no table. */
function withHiddenConcealed({ rows, hidden }: Grid): Row[] {
  if (!hidden) return rows;
  const firstKeys = new Set(rows.map(({ cells }) => cells.findIndex(isKey)));
  const headsRolls = (cell: string): boolean =>
    keyKindOf(cell) !== undefined || /^(min|max|from|to|low|high)/i.test(cell);
  const headed = new Set(
    rows.flatMap(({ cells }) =>
      cells.some(isKey) ? [] : cells.flatMap((cell, at) => (headsRolls(cell) ? [at] : [])),
    ),
  );
  const hasRolls = firstKeys.size > 1 || !firstKeys.has(-1);
  return rows.map(({ line, cells }, index) => {
    const isRow = cells.some(isKey) || (!hasRolls && index > 0);
    const whole = hidden.lines.has(line) ? isRow || !cells.some(headsRolls) : hidden.sheet && isRow;
    const isRoll = (cell: string, at: number): boolean =>
      isKey(cell) ? headed.has(at) || firstKeys.has(at) : !isRow && keyKindOf(cell) !== undefined;
    const hides = (cell: string, at: number): boolean =>
      (whole || hidden.columns.has(at)) && !isRoll(cell, at);
    return { line, cells: cells.map((cell, at) => (hides(cell, at) ? concealed(cell) : cell)) };
  });
}

/** The random tables in a sheet. A list that is only numbered, or not even that, is one if the GM has `asked` for tables. */
export function tablesInGrid(grid: Grid, asked: boolean): TableDraft[] {
  const { path, title } = grid;
  const named = diceIn(title.replaceAll('_', ' '));
  const isSheet = title !== titleOf(path);
  return listsInCells(path, withHiddenConcealed(grid), false, named?.dice)
    .map((table) => ({ ...table, name: table.name || title }))
    .filter((table) => isEvident(table) || (asked && !(isSheet && isAboutItsFile(title))));
}
