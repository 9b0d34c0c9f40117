import { parseFormula } from '#shared/dice/formula.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { matchRange, type Range } from '#shared/tables.ts';

/** Dice as a table's heading writes them: `d100`, `2D6+1`, `d%`, `1W6`, `d66`, `1d6;1d6`. */
export const DICE = String.raw`\d{0,2}[dDwW](?:\d{1,4}|%)(?: ?[;,/&x×]? ?1?[dD]\d{1,2}(?!\d)| ?[+−-] ?\d{1,3}(?![\d-]))?`;

const IN_HEADING = new RegExp(String.raw`(?<![\p{L}\d])(?:${DICE}|\dD)(?![\p{L}\d])`, 'u');

/** The dice that a heading names, in Muster's spelling, and its other words. */
export function diceIn(heading: string): { dice: string; words: string } | undefined {
  const [written] = heading.length <= 200 ? (IN_HEADING.exec(heading) ?? []) : [];
  if (!written) return undefined;
  const code = written
    .toLowerCase()
    .replace(/\s/g, '')
    .replace('w', 'd')
    .replace('%', '100')
    .replace(/d$/, 'd6')
    .replace(/d00$/, 'd100');
  const [, tens, ones] =
    /^1?d(\d{1,2})[;,/&x×]?1?d(\d{1,2})$/.exec(code.replace(/^1?d61d6$/, 'd6d6')) ??
    /^1?d(4|8)(\1)$/.exec(code) ??
    [];
  const pair = tens === '6' && ones === '6' ? 'd66' : `1d${tens}×${Number(ones) > 9 ? 100 : 10}+1d${ones}`;
  const dice = tens ? pair : code.replace(/^1?d(?!666?$)/, '1d').replace(/^1d(666?)$/, 'd$1');
  const words = heading
    .replace(written, ' ')
    .replace(/\(\s*(roll|on)?\s*\)|\[\s*\]|`/gi, '')
    .replace(/^\W*(roll( on)?|dice|die)\b/i, '');
  return (
    unlessRefused(() => parseFormula(dice)) && {
      dice,
      words: words.replace(/^[\s:,.–—-]+|[\s:,–—-]+$/g, '').replace(/\s+/g, ' '),
    }
  );
}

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

/** The totals that a row's key stands for, or undefined if it is no key. */
export function rangesOf(written: string, dice = ''): Range[] | undefined {
  if (written.length > 60) return undefined;
  const key = written
    .replace(/[*_`]/g, '')
    .replace(/--|[‐‑‒]/g, '-')
    .replace(/^(\d+)[.,]0$/, '$1')
    .replace(/[.):]$/, '')
    .trim();
  const pair = /^d66$|×/.test(dice) ? pairRanges(key, dice) : undefined;
  if (pair?.length) return pair;
  const worded = key
    .replace(/ (and|&) (up|over|above|higher)$| or (over|greater|better)$/i, '+')
    .replace(/ (and|&) (under|below|lower)$| or (under|fewer)$/i, ' or less')
    .replace(/^<\s*(-?\d+)$/, (_, number: string) => `<=${Number(number) - 1}`)
    .replace(/^>\s*(-?\d+)$/, (_, number: string) => `>=${Number(number) + 1}`);
  const ranges: Range[] = [];
  for (const part of worded.split(/,| or (?=\d)|&/)) {
    const range = /\d/.test(part) ? matchRange(part) : null;
    if (!range) return undefined;
    // The 0 of a ten-sided die is its 10.
    if (dice === '1d10' && range.high === 0 && (range.low ?? -1) >= 0)
      Object.assign(range, { low: range.low || 10, high: 10 });
    const last = ranges.at(-1);
    if (last && last.high !== null && range.low === last.high + 1) last.high = range.high;
    else ranges.push(range);
  }
  return ranges;
}
