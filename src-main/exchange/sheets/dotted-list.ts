import type { Row } from './grid.ts';

const LEADER = /(?<=[^\s.…]\.?) {0,3}(?:(?:\. ?){3,200}|(?:… ?){1,100}|[·_]{3,200}) {0,3}(?=[^\s.…·_])/;
const PRICE = /^\p{Sc}? ?\d[\d.,]*(?: ?(?:\p{Sc}|[a-z]{1,8}\.?))?$/u;
const PART_OF_BOOK = /^\W*(?:(?:table of )?contents|index|introduction|chapter|appendix)\b/i;

/** The rows of a price list that is set with dots, as in `Rope .... 10`. A table of contents is not one. */
export function dottedList(text: string): Row[] | undefined {
  if (!LEADER.test(text.slice(0, 2000))) return undefined;
  const rows = text
    .split('\n')
    .map((line, at) => ({ line: at + 1, cells: line.split(LEADER).map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
  const priced = rows.filter(({ cells }) => cells.length === 2 && PRICE.test(cells[1] ?? ''));
  const isContents = rows.some(({ cells }) => PART_OF_BOOK.test(cells[0] ?? ''));
  if (isContents || priced.length < 2 || priced.length * 2 <= rows.length) return undefined;
  return [{ line: 0, cells: ['Name', 'Price'] }, ...rows];
}
