import { spanOf } from './dice.ts';
import type { RowDraft, TableDraft } from './draft.ts';
import { follows, KEY, rangesOf, reachOf } from './keys.ts';

const WITHIN = new RegExp(String.raw`\s(${KEY})[.):]?\s+(?=\S)`, 'gi');
const MOST_ROWS = 200;

/** A row cut in two where its text has the roll that comes after `top`. */
function cut(row: RowDraft, top: RowDraft, dice: string | undefined): [RowDraft, RowDraft] | undefined {
  for (const { 0: whole, 1: key = '', index } of row.text.slice(0, 20_000).matchAll(WITHIN)) {
    const [range] = rangesOf(key, dice) ?? [];
    const rest = row.text.slice(index + whole.length);
    // "holds 3 jars" is no row among rows that start with capitals.
    const odd = /^\p{Lu}/u.test(row.text) && /^\p{Ll}/u.test(rest);
    if (range && !odd && follows(reachOf([top]), reachOf([range])))
      return [
        { ...row, text: row.text.slice(0, index).replace(/[\s,;]+$/, '') },
        { ...range, text: rest },
      ];
  }
  return undefined;
}

/** Text copied from a page may have several rows to a line. They are parted if that makes the table whole. */
export function withRowsParted(table: TableDraft): TableDraft {
  const span = spanOf(table.dice);
  if (!span || table.rows.length > MOST_ROWS) return table;
  const rows = [...table.rows];
  // The row that was cut last, since a second column goes on down the page and a paragraph goes on along the line.
  let from = 0;
  for (let at = 0; at < MOST_ROWS; at++) {
    const [top, next] = [rows[at], rows[at + 1]];
    if (!top || (top.high ?? Infinity) >= span.max) break;
    if (next && follows(reachOf([top]), reachOf([next]))) continue;
    const order = [at, ...Array.from({ length: at }, (_, step) => (from + step) % at)];
    const cutAt = order.find((each) => cut(rows[each] ?? top, top, table.dice));
    const halves = cutAt === undefined ? undefined : cut(rows[cutAt] ?? top, top, table.dice);
    if (cutAt === undefined || !halves) return table;
    rows[cutAt] = halves[0];
    rows.splice(at + 1, 0, halves[1]);
    from = cutAt + 1;
  }
  if (rows.length === table.rows.length) return table;
  return {
    ...table,
    rows,
    doubts: [...table.doubts, 'Some lines hold more than one row, and are parted at each roll.'],
  };
}
