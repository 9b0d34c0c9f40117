import type { RandomTable } from '#shared/content/tables.ts';
import { formatRange } from '#shared/tables.ts';
import { counted } from '#shared/wording.ts';
import { AS_WRITTEN } from '#main/campaign/tables/tables.ts';
import { findingsOf, rowChances } from '#main/rules/tables/review.ts';
import { situationOf } from '#main/rules/tables/situation.ts';
import { spanOf } from './dice.ts';

const SHOWN_ROWS = 30;

/** What the preview shows of a table. */
export function detailsOf({ dice, rows }: RandomTable): string[] {
  const shown = rows
    .slice(0, SHOWN_ROWS)
    .map((row) =>
      [formatRange(row), row.text.slice(0, 120), ...row.next.map(({ name }) => `→ ${name}`)]
        .filter(Boolean)
        .join(' '),
    );
  return [
    `${dice}, ${counted(rows.length, 'row')}`,
    shown.join(' · ') + (rows.length > SHOWN_ROWS ? ' …' : ''),
  ];
}

function aboutRows(rows: RandomTable['rows'], what: string): string[] {
  const ranges = rows.slice(0, 12).map(formatRange).join(', ') + (rows.length > 12 ? ' and more' : '');
  return rows.length === 0 ? [] : [`${rows.length === 1 ? 'Row' : 'Rows'} ${ranges}: ${what}.`];
}

/** Where a table's rows and dice do not fit, which is how a misprint or a misreading shows. */
export function misfitsOf(table: RandomTable): string[] {
  const situation = situationOf(table, AS_WRITTEN, new Set());
  const chances = rowChances(situation);
  const { min = -Infinity, max = Infinity } = spanOf(table.dice) ?? {};
  const beyond = table.rows.filter(
    ({ id, low, high }) => !chances.get(id) || (low ?? min) < min || (high ?? max) > max,
  );
  const empty = table.rows.filter(({ text, next }) => !text && next.length === 0);
  return [
    ...findingsOf(new Map(), situation)
      .filter(({ kind }) => kind !== 'missing')
      .slice(0, 10)
      .map(({ text }) => text),
    ...aboutRows(
      table.modifiers.length > 0 ? [] : beyond,
      `outside what ${table.dice} gives without a modifier`,
    ),
    ...aboutRows(empty, 'no result is given'),
  ];
}
