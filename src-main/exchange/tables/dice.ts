import { parseFormula } from '#shared/dice/formula.ts';
import { unlessRefused } from '#shared/refusal.ts';
import type { Range } from '#shared/tables.ts';
import { evenDie } from '#main/campaign/tables/rows.ts';
import { formulaOdds } from '#main/rules/dice/table-dice.ts';
import { maxOf } from '#main/rules/odds/distribution.ts';

/** Those of the dice in a usual set. */
export const SIDES = [4, 6, 8, 10, 12, 20, 100];

const DIE = String.raw`\d{0,2}(?:[dDwW](?:\d{1,4}%?|%)|[dD][fF]|d\[-?\d{1,4}, ?-?\d{1,4}\])`;
const SECOND_DIGIT = String.raw` ?[;,/&x×]? ?1?[dD]\d{1,2}(?!\d)`;
const ADDED = String.raw` ?[+−–-] ?(?:${DIE}|\d{1,3}(?![\d–-]| \p{L}))| ?[x×] ?\d{1,4}`;

/** Dice as a table's heading writes them: `d100`, `2D+1`, `d%`, `1W6`, `d66`, `1d6;1d6`, `d8+d12`, `4dF`. */
const IN_HEADING = new RegExp(
  String.raw`(?<![\p{L}\d])(?!DF|Df)(?:${DIE}|\dD)(?:${SECOND_DIGIT}|(?:${ADDED}){1,4}|\+\d{1,3})?(?![\p{L}\d!])`,
  'u',
);

/** Dice that are kept, dropped, exploded or rolled again. */
const UNROLLABLE = /(?<![\p{L}\d])\d{0,2}d\d{1,4}(?:(?:k[hl]?|d[hl]|r[ro]?|xo?)\d{0,2}(?![\p{L}\d])|!+)/iu;

/** Obsidian's `1d[3,5]` gives 3 to 5, and its `1d66%` gives a digit for each die. */
export function inOwnSpelling(code: string): string {
  return code
    .replace(/(\d*)d\[(-?\d+), ?(-?\d+)\]/gi, (_, count: string, low: string, high: string) => {
      const shift = Number(count || 1) * (Number(low) - 1);
      return `${count || 1}d${Number(high) - Number(low) + 1}${shift > 0 ? '+' : ''}${shift || ''}`;
    })
    .replace(/(d666?)%/gi, '$1');
}

function spelled(written: string): string {
  const code = inOwnSpelling(written.toLowerCase().replace(/\s/g, '').replace(/[−–]/g, '-'))
    .replaceAll('w', 'd')
    .replace(/d%|d00(?!\d)/g, 'd100')
    .replace(/d(?![\df])/, 'd6');
  const [, tens, ones] =
    /^1?d(\d{1,2})[;,/&x×]?1?d(\d{1,2})$/.exec(code.replace(/^1?d61d6$/, 'd6d6')) ??
    /^1?d(4|8)(\1)%?$/.exec(code) ??
    [];
  if (tens)
    return tens === '6' && ones === '6' ? 'd66' : `1d${tens}×${Number(ones) > 9 ? 100 : 10}+1d${ones}`;
  return code
    .replace(/(?<!\d)d/g, '1d')
    .replace(/^1d(666?)$/, 'd$1')
    .replaceAll('f', 'F');
}

export interface NamedDice {
  /** In Muster's spelling. */
  dice: string | undefined;
  /** Or as written, if Muster cannot roll them. */
  unrollable: string | undefined;
  /** What else the heading says. */
  words: string;
  doubts: string[];
}

/** The dice that a heading names. */
export function diceIn(marked: string): NamedDice | undefined {
  if (marked.length > 200) return undefined;
  const heading = marked.replace(/[*_]/g, '').replace(/(`dice\S*:[^`|]*)\|[^`]*/, '$1');
  const [odd] = UNROLLABLE.exec(heading.replace(/x\d+/g, '')) ?? [];
  const written = odd ?? IN_HEADING.exec(heading)?.[0];
  const dice = written && !odd ? spelled(written) : undefined;
  if (!written || (dice && !unlessRefused(() => parseFormula(dice)))) return undefined;
  const [before = '', ...rest] = heading.split(written);
  const [, added = '', after = ''] = /^(?: ?([+−] ?\p{L}+|-\p{L}+))?(.*)$/su.exec(rest.join(written)) ?? [];
  const words = `${before} ${after}`
    .replace(/\(\s*(roll|on)?\s*\)|\[\s*\]|`/gi, '')
    .replace(/^\W*((roll( an?\b)?(\s+(on|for)( the)?\b)?|dice(-mod)?|die(?=\W*$|\s*roll))\b\W*){1,2}/i, '')
    .replace(/^[\s:,.–—-]+|[\s:,–—-]+$/g, '')
    .replace(/\s+/g, ' ');
  const doubts = added ? [`“${added}” is not part of its dice. Add a modifier or a variable for it.`] : [];
  return { dice, unrollable: odd, words, doubts };
}

export function readsAsDigits(dice = ''): boolean {
  return /^d66$|×10+\+/.test(dice);
}

/** The least and the most that dice can give. */
export function spanOf(dice: string | undefined): { min: number; max: number } | undefined {
  const odds = dice ? unlessRefused(() => formulaOdds(parseFormula(dice))) : undefined;
  return odds && { min: odds.min, max: maxOf(odds) };
}

function endsOf(rows: Range[]): { ends: number[]; min: number; max: number } {
  const ends = rows.flatMap(({ low, high }) => [low, high]).filter((end) => end !== null);
  return {
    ends,
    min: ends.reduce((a, b) => Math.min(a, b), Infinity),
    max: ends.reduce((a, b) => Math.max(a, b), -Infinity),
  };
}

/** The dice that give the rows' totals. */
export function diceFor(rows: Range[]): string {
  const { ends, min, max } = endsOf(rows);
  const [openBelow, openAbove] = [
    rows.some(({ low }) => low === null),
    rows.some(({ high }) => high === null),
  ];
  if (ends.length === 0) return '1d1';
  if (min === 11 && max === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return 'd66';
  if (min === 111 && max === 666) return 'd666';
  if (min === -4 && max === 4) return '4dF';
  if (openBelow && openAbove && min > 1 && max > 6 && max <= 12) return '2d6';
  if (!openBelow && min > 1 && min <= 10 && SIDES.includes(max / min)) return `${min}d${max / min}`;
  if (min < 1) return `1d${max - min + 1}-${1 - min}`;
  return evenDie((openAbove && SIDES.find((sides) => sides >= max)) || max);
}

/** Dice and rows as their source means them, where one spelling has two meanings. */
export function asMeant<Row extends Range>(dice: string, rows: Row[]): { dice: string; rows: Row[] } {
  const { min, max } = endsOf(rows);
  const sides = Number(/^1?d(\d+)$/.exec(dice)?.[1]);
  if ((sides === 66 || sides === 666) && min === 1 && max === sides) return { dice: evenDie(sides), rows };
  if ((sides !== 10 && sides !== 100) || min !== 0 || max >= sides) return { dice, rows };
  // The 0 of a ten-sided die is its 10, unless it opens a range, as in 0-3 or 00-09.
  if (rows.some(({ low, high }) => low === 0 && high !== 0)) return { dice: `${dice}-1`, rows };
  const turned = (row: Row): Row =>
    row.low !== null && row.high === 0 ? { ...row, low: row.low || sides, high: sides } : row;
  return { dice, rows: rows.map(turned) };
}
