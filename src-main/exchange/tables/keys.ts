import { matchRange, type Range } from '#shared/tables.ts';
import { readsAsDigits } from './dice.ts';

const NUMBER = String.raw`[-−–+]?\d{1,4}`;
const BETWEEN = String.raw` ?(?:[-–—−‐‑‒~]{1,2}|\.\.\.?|…|[,;/]) ?| (?:to|through|thru|bis|or|&) `;
const OPEN_END = String.raw`\+| (?:or|and|&) (?:less|lower|below|under|fewer|more|higher|above|over|up|greater|better)`;

/** A roll as it stands in a line of text. */
export const KEY = String.raw`(?:[<>≤≥]=? ?|up to )?${NUMBER}(?:(?:${BETWEEN})${NUMBER}(?![dD]\d)){0,12}(?:${OPEN_END})?`;

/** What a spreadsheet makes of a range such as 1-2. */
export const DATE =
  /^\d{1,2}[-/ .]+\p{L}{3}\.?$|^\p{L}{3}[-/ ]\d{1,2}$|^\d{4}-\d\d-\d\d|^\d+([/.])\d+\1\d+$/u;

/** Two dice read in turn, as in `3;1-2`, or `3-4` on d66. */
function pairRanges(key: string, dice: string): Range[] | undefined {
  const [, factor = '10', sides = '6'] = /×(\d+)\+1d(\d+)$/.exec(dice) ?? [];
  const parts = /^(\d)[-–,./ :](\d)$/.exec(key)?.slice(1) ?? key.split(/ ?[;/] ?/);
  const [tens, ones] = parts.map(matchRange);
  if (
    parts.length !== 2 ||
    !tens?.low ||
    !tens.high ||
    !ones?.low ||
    !ones.high ||
    tens.high > 100 ||
    ones.high > Number(sides)
  )
    return undefined;
  const { low, high } = ones;
  const at = (ten: number, one: number): number => ten * Number(factor) + one;
  if (low === 1 && high === Number(sides)) return [{ low: at(tens.low, low), high: at(tens.high, high) }];
  const first = tens.low;
  return Array.from({ length: tens.high - first + 1 }, (_, step) => ({
    low: at(first + step, low),
    high: at(first + step, high),
  }));
}

/** A key in the words and signs that `matchRange` reads. */
function plainKey(written: string): string {
  return (
    written
      .normalize('NFKC')
      .replace(/[*_`]|\\(?=\W)/g, '')
      .replace(/[‐‒–—−]/g, '-')
      .trim()
      .replace(/^(\d+)\.0$/, '$1')
      .replace(/^[([](.*)[)\]]$/, '$1')
      .replace(/ ?[.):%]$/, '')
      // Two hyphens are one dash, except after a negative number, where the second is a minus.
      .replace(/(?<=(?:^|[, ])\+?\d+) ?---? ?(?=\d)/g, '-')
      .replace(/(?<=\d) ?(?:~|\.\.\.|through|thru|bis|--(?=-)) ?/gi, ' to ')
  );
}

/** The totals that a row's key stands for, or undefined if it is no key. */
export function rangesOf(written: string, dice = ''): Range[] | undefined {
  if (written.length > 60 || !/\p{N}/u.test(written)) return undefined;
  const key = plainKey(written);
  const pair = readsAsDigits(dice) ? pairRanges(key, dice) : undefined;
  if (pair?.length) return pair;
  const worded = key
    .replace(/ (and|&) (up|over|above|higher|more)$| or (over|greater|better)$/i, '+')
    .replace(/ (and|&) (under|below|lower|less)$| or (under|fewer)$/i, ' or less')
    .replace(/^up to /i, '<=')
    .replace(/^(?:<|under |below |less than )\s*(-?\d+)$/i, (_, number: string) => `<=${Number(number) - 1}`)
    .replace(/^(?:>|over |above |more than )\s*(-?\d+)$/i, (_, number: string) => `>=${Number(number) + 1}`);
  const ranges: Range[] = [];
  for (const part of worded.split(/,| or (?=[+-]?\d)|&|\//)) {
    const range = /\d/.test(part) ? matchRange(part) : null;
    if (!range) return undefined;
    const { low, high } = range;
    // 9-0 ends on a ten-sided die's 10, and negative totals are often written outwards from zero.
    if (low !== null && high === 0 && low > 0 && low < 10) range.high = 10;
    else if (low !== null && high !== null && high < low && low <= 0) [range.low, range.high] = [high, low];
    const last = ranges.at(-1);
    if (last && (range.low ?? -Infinity) <= (last.low ?? -Infinity)) return undefined;
    if (last && last.high !== null && range.low === last.high + 1) last.high = range.high;
    else ranges.push(range);
  }
  return key.includes('/') && ranges.length > 1 ? undefined : ranges;
}

/** From a key's first total to its last. An open end counts as the total beside it. */
export interface Reach {
  low: number;
  high: number;
}

export function reachOf(ranges: Range[]): Reach {
  const [first, last] = [ranges[0], ranges.at(-1)];
  return { low: first?.low ?? first?.high ?? 0, high: last?.high ?? last?.low ?? 0 };
}

/** Whether a row starts where another ends. On d66 21 follows 16, and on a d10 0 follows 9. */
export function follows(before: Reach, { low }: Reach): boolean {
  const { high } = before;
  const carried = high > 10 && [4, 6, 8].includes(high % 10) && low === high - (high % 10) + 11;
  return low === high + 1 || carried || (high % 100 === 66 && low === high + 45) || (high === 9 && low === 0);
}
