import { isProperName } from '../people/wording.ts';
import { isUnfinished } from './keyed-lines.ts';

const PAGE_NUMBER = /^\W{0,2}\d{1,4}\W{0,2}$/;
const PART_OF_BOOK =
  /^(?:\d{1,4}\W{1,3})?(?:Chapter|CHAPTER|Page|PAGE|Appendix|APPENDIX|Part|PART) [\p{Lu}\d]/u;

function isPageNumber(line = ''): boolean {
  return PAGE_NUMBER.test(line.trim());
}

/** Whether a line among a table's rows is a page's header or footer, and not the rest of the row that says `row`. */
export function isPageHead(lines: string[], at: number, row: string): boolean {
  const line = lines[at]?.trim() ?? '';
  if (line.length > 100) return false;
  const near = [-1, 1].map((step) => lines[at + step]?.trim() || lines[at + 2 * step]);
  if (PART_OF_BOOK.test(line) && !isUnfinished(lines[at - 1] ?? '')) return true;
  const inCapitals = /^\P{Ll}+$/u.test(line) && /\p{Lu}{4}/u.test(line) && /\p{Ll}/u.test(row);
  if (near.some(isPageNumber)) return inCapitals || (isProperName(line) && !isUnfinished(row));
  return inCapitals && !isUnfinished(row) && !/[.!)]$/.test(line);
}
