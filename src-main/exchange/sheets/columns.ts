import { saysGm } from '#shared/markdown/marks/labels.ts';
import { sameName } from '#shared/names.ts';
import { plainName } from '../importer.ts';
import { filled, type Grid, type Row } from './grid.ts';

/** Something that a column can hold. */
export interface Field {
  id: string;
  name: string;
  /** Other headings that mean it, as plain names. */
  headings?: RegExp;
  /** What its cells look like, which places the headings when one is missing. */
  looks?: RegExp;
}

export interface Column {
  heading: string;
  field: string;
  /** Headed as the GM's, or hidden in its workbook. No field is guessed for it. */
  secret?: boolean;
}

export interface Header {
  columns: Column[];
  /** Titles and the like. */
  above: Row[];
  body: Row[];
  /** Cells after this many have no column. */
  width: number;
}

/** A column that Muster has no field for, which is GM-only unless the GM opens it. */
export const AS_TEXT = 'text';
export const AS_OPEN_TEXT = 'open-text';

const WORD = /\p{L}{2}|\p{sc=Han}/u;

export function fieldFor(heading: string, fields: Field[]): Field | undefined {
  for (const text of [heading, heading.replace(/[([][^()[\]]*[)\]]/g, '')]) {
    const plain = plainName(text.slice(0, 100));
    const alike = fields.filter(({ name }) => plainName(name) === plain);
    const field =
      alike.find(({ name }) => sameName(name, text)) ??
      alike[0] ??
      fields.find(({ headings }) => headings?.test(plain));
    if (field) return field;
  }
  return undefined;
}

function matchesIn(cells: string[], fields: Field[]): number {
  return new Set(
    filled(cells)
      .slice(0, 200)
      .flatMap((cell) => fieldFor(cell, fields) ?? []),
  ).size;
}

/** A heading over several columns, such as Range over Short and Long, joins each of theirs that it explains. */
function joined(upper: string[], lower: string[], fields: Field[]): string[] {
  let over = '';
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [top = '', own = ''] = [upper[at], lower[at]];
    over = top || over;
    const both = `${over} ${own}`.trim();
    if (!own) return top;
    return fieldFor(both, fields) || saysGm(over) || (top && !fieldFor(own, fields)) ? both : own;
  });
}

/** When every row has a cell more than the header, the gap goes where the cells best suit their headings. */
function withMissingHeading(headings: string[], body: Row[], fields: Field[]): string[] {
  const rows = body.filter(({ cells }) => filled(cells).length > 1).slice(0, 50);
  const longer = rows.filter(({ cells }) => cells.findLastIndex(Boolean) === headings.length);
  if (longer.length <= rows.length * 0.8 || headings.length > 60) return headings;
  const looks = headings.map((heading) => fieldFor(heading, fields)?.looks);
  const scores = Array.from(
    { length: headings.length + 1 },
    (_, gap) =>
      longer.flatMap(({ cells }) => cells.toSpliced(gap, 1).filter((cell, at) => looks[at]?.test(cell)))
        .length,
  );
  return headings.toSpliced(scores.lastIndexOf(Math.max(...scores)), 0, '');
}

/** Finds the headings, under any title, and says what each column seems to hold. */
export function headerOf({ rows, hidden }: Grid, fields: Field[]): Header {
  const scores = rows.slice(0, 30).map(({ cells }) => matchesIn(cells, fields));
  const wide = rows.slice(0, 30).some(({ cells }) => filled(cells).length > 1);
  const plausible = (cells: string[], at: number): boolean =>
    (scores[at] ?? 0) > 1 ||
    (scores[at] === 1 &&
      (!wide ? at === 0 : filled(cells).length > 1 && !cells.some((cell) => /^\W?\d/.test(cell))));
  const best = scores.indexOf(Math.max(2, ...scores));
  const first = rows.slice(0, 30).findIndex(({ cells }, at) => plausible(cells, at));
  // The better of two neighbouring rows is the header. Further apart, the first is.
  const at = best === first + 1 ? best : first;
  const [upper = [], own = [], lower = []] =
    at < 0 ? [] : [at - 1, at, at + 1].map((each) => rows[each]?.cells);
  const spans =
    upper.slice(1).some(Boolean) &&
    rows[at - 1]?.line === (rows[at]?.line ?? 0) - 1 &&
    (!upper[0] || !own[0] || first < at);
  const splits =
    at >= 0 && !lower[0] && matchesIn(lower, fields) > 0 && !lower.some((cell) => /\d/.test(cell));
  const units =
    at >= 0 &&
    /^-?$/.test(lower[0] ?? '?') &&
    lower.every((cell) => /^[([]?[-\p{Sc}\p{L}]{0,3}[)\]]?$/u.test(cell));
  const body = rows.slice(at + (splits || units ? 2 : 1));
  const merged = splits ? joined(own, lower, fields) : spans ? joined(upper, own, fields) : own;
  const headings = withMissingHeading(merged.slice(0, merged.findLastIndex(Boolean) + 1), body, fields);

  const taken = new Set<string>();
  const count = body.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    headings.length,
  );
  const width = at < 0 ? count : Math.max(merged.length, headings.length);
  const columns = Array.from({ length: Math.min(count, width) }, (_, index) => {
    const heading = headings[index] ?? '';
    const match = heading ? fieldFor(heading, fields) : undefined;
    const secret =
      hidden?.columns.has(index) === true ||
      (saysGm(heading) && plainName(match?.name ?? '') !== plainName(heading));
    const id = secret ? undefined : match?.id;
    const field = id === undefined || taken.has(id) ? AS_TEXT : id;
    taken.add(field);
    return { heading, field, secret };
  });
  const repeated = own.join();
  return {
    columns,
    width,
    above: rows.slice(0, Math.max(0, at - (spans && !splits ? 1 : 0))),
    body: body.filter(({ cells }) => cells.join() !== repeated),
  };
}

/** The share of a column's cells that pass a test. */
function shareOf(body: Row[], at: number, test: (cell: string) => boolean): number {
  const rows = body.slice(0, 500);
  return rows.filter(({ cells }) => test(cells[at] ?? '')).length / Math.max(1, rows.length);
}

/** Gives a field that no heading names to a spare column of words: one of the first two, or an unheaded one. */
export function ensureColumn({ columns, body }: Header, id: string): void {
  if (columns.some(({ field }) => field === id)) return;
  const column = columns.find(
    ({ field, heading, secret }, at) =>
      field === AS_TEXT &&
      !secret &&
      (at < 2 || !heading) &&
      shareOf(body, at, (cell) => WORD.test(cell)) >= 0.5,
  );
  if (column) column.field = id;
}

/**
 * Where no heading says "Name", the names are the first column of words that tells the rows apart. Its heading says
 * what the things are, so it may be a field's too: words under "Armour" are names, and `+1D` is protection.
 */
export function ensureNames({ columns, body }: Header, fields: Field[]): void {
  if (columns.some(({ field }) => field === 'name')) return;
  const records = body.filter(({ cells }) => filled(cells).length > Math.min(1, columns.length - 1));
  const candidates = columns.flatMap((column, at) => {
    const looks = fields.find(({ id }) => id === column.field)?.looks;
    const isFree = column.field === AS_TEXT || column.field === 'category';
    const misfits =
      looks &&
      column.field !== 'description' &&
      at < 2 &&
      shareOf(records, at, (cell) => looks.test(cell)) < 0.5;
    if (column.secret || !(isFree || misfits) || shareOf(records, at, (cell) => WORD.test(cell)) < 0.5)
      return [];
    const kinds = new Set(records.map(({ cells }) => cells[at])).size;
    // A column headed "Type" may name the things, but not if it only sorts them.
    if (column.field === 'category' && kinds < records.length) return [];
    const distinct = kinds > records.length / 2;
    const isCode = shareOf(records, at, (cell) => /^[\p{Lu}\d]+[-_.]?\d+$/u.test(cell)) > 0.5;
    const isLate = at > 1 && Boolean(column.heading);
    return [
      {
        column,
        doubt: 4 * Number(!distinct || isCode) + 2 * Number(isLate) + Number(column.field === 'category'),
      },
    ];
  });
  const [best] = candidates.toSorted((a, b) => a.doubt - b.doubt);
  if (!best) return;
  const freed = best.column.field;
  best.column.field = 'name';
  const heir = columns.find(
    ({ field, heading }) => field === AS_TEXT && fieldFor(heading, fields)?.id === freed,
  );
  if (heir) heir.field = freed;
}

/** A row's cells by field, and as text those that have none: `kept` for the GM, and `shown` to players. */
export function cellsOf(
  columns: Column[],
  { cells }: Row,
): { values: Map<string, string>; kept: string[]; shown: string[] } {
  const values = new Map<string, string>();
  const [kept, shown]: [string[], string[]] = [[], []];
  columns.forEach(({ heading, field }, at) => {
    const cell = cells[at];
    if (!cell) return;
    if (field === AS_OPEN_TEXT) shown.push(`${heading}: ${cell}`);
    else if (field === AS_TEXT || values.has(field)) kept.push(`${heading}: ${cell}`);
    else values.set(field, cell);
  });
  return { values, kept, shown };
}

/** A comma too many moves every later cell into the wrong column. */
export function overflowOf({ width }: Header, { cells }: Row): string | undefined {
  const count = cells.findLastIndex(Boolean) + 1;
  return count > width
    ? `It has ${count} cells under ${width} headings. Put quotes round any cell that has a comma in it.`
    : undefined;
}

export function isTotal({ cells }: Row): boolean {
  return /^(grand |sub-?)?(totals?|sum):?$/i.test(filled(cells)[0] ?? '');
}

/** A row that has been commented out, or that is a remark. */
export function isComment({ cells }: Row): boolean {
  return /^(# (?!\d)|\/\/|<!--|%%)/.test(cells[0] ?? '');
}
