import { day } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { ImportJob } from '../importer.ts';

const NUMERIC = /^(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?: .*)?$/;
const YEAR_FIRST = /^(\d{4})[/.-](\d{1,2})[/.-](\d{1,2})(?:[T ].*)?$/;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const ORDERS = [
  { id: 'unknown', name: 'Choose…' },
  { id: 'day-first', name: 'Day, then month' },
  { id: 'month-first', name: 'Month, then day' },
];

/** Reads a column's dates. Whether 01/02 is in January is settled by its other cells, or else by the GM. */
export function dateReader(cells: string[], job: ImportJob): (text: string) => string {
  const numeric = cells
    .flatMap((cell) => NUMERIC.exec(cell)?.slice(1, 4).join(' ') ?? [])
    .map((parts) => parts.split(' '));
  const dayFirst = numeric.some(([first, mark]) => Number(first) > 12 || mark === '.');
  const monthFirst = numeric.some(([, , second]) => Number(second) > 12);
  const guess = dayFirst === monthFirst ? 'unknown' : dayFirst ? 'day-first' : 'month-first';
  const order =
    numeric.length > 0 &&
    job.ask({ id: 'dates', topic: 'Dates', label: 'Dates give', options: ORDERS, answer: guess });

  function partsOf(text: string): (string | undefined)[] {
    // A spreadsheet counts days from the end of 1899.
    if (/^[34]\d{4}$/.test(text))
      return new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().split(/[-T]/);
    const [, first, , second, year] = NUMERIC.exec(text) ?? [];
    if (first && order === 'unknown' && Number(first) !== Number(second)) {
      throw new Refusal(
        `"${text}" may have the day or the month first. Say which under Dates, or with --answer dates=day-first or dates=month-first.`,
      );
    }
    if (first) return order === 'month-first' ? [year, first, second] : [year, second, first];
    const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name));
    const [date, named] = text.match(/\d+/g) ?? [];
    if (month < 0) return YEAR_FIRST.exec(text)?.slice(1) ?? [];
    return date?.length === 4 ? [date, String(month + 1), named] : [named, String(month + 1), date];
  }

  return (text) => {
    const [year = '', month = '', date = ''] = partsOf(text);
    const read = day.safeParse(
      `${year.length === 2 ? `20${year}` : year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`,
    );
    if (!read.success) throw new Refusal(`"${text}" is not a date such as 2027-01-16.`);
    return read.data;
  };
}
