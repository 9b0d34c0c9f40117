import { filled, type Row } from '../sheets/grid.ts';
import { readsAsDigits } from './dice.ts';
import { diceOfHeading, isPlain, keyKindOf, unmarked } from './headings.ts';
import { follows, rangesOf, reachOf } from './keys.ts';

/** A table's cells under their headings. */
export interface Headed {
  headings: string[];
  rows: Row[];
}

const LEAST = /^(roll )?(min(imum)?|from|low|start)\.?( roll)?$/i;
const MOST = /^(roll )?(max(imum)?|to|high|end)\.?( roll)?$/i;

/** Where two columns headed Min and Max start, or −1. */
export function minAndMaxIn(headings: string[]): number {
  return headings.findIndex(
    (cell, at) => LEAST.test(unmarked(cell)) && MOST.test(unmarked(headings[at + 1] ?? '')),
  );
}

function fromMinAndMax({ headings, rows }: Headed): Headed | undefined {
  const at = minAndMaxIn(headings);
  // Beside a column of rolls, they are the least and most of something else.
  if (at < 0 || headings.some((heading) => /dice|roll/.test(keyKindOf(heading) ?? ''))) return undefined;
  return {
    headings: headings.toSpliced(at, 2, 'Range'),
    rows: rows.map(({ line, cells }) => ({
      line,
      cells: cells.toSpliced(at, 2, filled(cells.slice(at, at + 2)).join(' to ')),
    })),
  };
}

/** The highest of keys that run on from 1, or 0 if they do not. */
function topOf(cells: string[]): number {
  let last = { low: 0, high: 0 };
  for (const cell of cells) {
    const reach = reachOf(rangesOf(cell) ?? []);
    if (!follows(last, reach)) return 0;
    last = reach;
  }
  return last.high;
}

/** One die picks the row and another the column. */
function fromSquare({ headings: [corner = '', ...across], rows }: Headed): Headed | undefined {
  const [tens, ones] = [topOf(rows.map(({ cells }) => cells[0] ?? '')), topOf(filled(across))];
  const named = diceOfHeading(corner)?.dice;
  const meant = readsAsDigits(named) || (!named && tens === 6 && ones === 6);
  if (!meant || tens < 2 || ones < 2 || filled(across).length < 2) return undefined;
  return {
    headings: [named ? corner : 'd66', ''],
    rows: rows.flatMap(({ line, cells: [ten, ...cells] }) =>
      filled(across).map((one, at) => ({
        line,
        cells: [`${unmarked(ten ?? '')};${unmarked(one)}`, cells[at] ?? ''],
      })),
    ),
  };
}

/** A column for each of two dice, the first written only when it changes, or again on each row. */
function fromTwoDice({ headings, rows }: Headed): Headed | undefined {
  let ten = '';
  const pairs = rows.map(({ cells }) => [(ten = cells[0] || ten), cells[1] ?? ''] as const);
  const groups = Map.groupBy(pairs, ([first]) => first);
  const tops = new Set([...groups.values()].map((group) => topOf(group.map(([, second]) => second))));
  const [tens, [ones = 0]] = [topOf([...groups.keys()]), tops];
  const headed = headings.slice(0, 2).some((heading) => /\b(1?d\d+|die|roll|tens)\b/i.test(heading));
  if (!headed || headings.length < 3 || tops.size > 1 || tens < 2 || ones < 2 || groups.size === rows.length)
    return undefined;
  return {
    headings: [`d${tens},d${ones}`, ...headings.slice(2)],
    rows: rows.map(({ line, cells }, at) => ({
      line,
      cells: [pairs[at]?.join(';') ?? '', ...cells.slice(2)],
    })),
  };
}

/** The rolls run along the top, with the results beneath. */
function fromSideways({ headings, rows }: Headed): Headed | undefined {
  const [corner = '', ...across] = headings;
  const keyed = filled(across).length > 1 && filled(across).every((cell) => rangesOf(cell));
  if (!keyed || !keyKindOf(corner) || rows.some(({ cells }) => rangesOf(cells[0] ?? ''))) return undefined;
  const titles = rows.map(({ cells }) => cells[0] ?? '');
  return {
    headings: [corner, ...titles.map((title) => (isPlain(title) ? '' : title))],
    rows: across.map((key, at) => ({
      line: rows[0]?.line ?? 1,
      cells: [key, ...rows.map(({ cells }) => cells[at + 1] ?? '')],
    })),
  };
}

/** The same table with each roll in one cell, and each row on one line. */
export function withWholeKeys(table: Headed): Headed {
  return fromMinAndMax(table) ?? fromSquare(table) ?? fromTwoDice(table) ?? fromSideways(table) ?? table;
}
