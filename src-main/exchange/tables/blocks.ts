import { unlessRefused } from '#shared/refusal.ts';
import { gridOfText, type Row } from '../sheets/grid.ts';
import { diceIn, readsAsDigits, spanOf, type NamedDice } from './dice.ts';
import { emptyTable, type RowDraft, type TableDraft } from './draft.ts';
import { listsInCells } from './from-cells.ts';
import { unmarked } from './headings.ts';
import { follows, KEY, rangesOf, reachOf } from './keys.ts';

export const HEADING = /^\s{0,3}(#{1,6}|={1,6}) +(.+)$/;
export const BULLET = /^\s{0,20}[-*•+] +/;
/** The mark by which Obsidian links to the block above it. */
export const BLOCK_ID = /^\s*\^([\w-]{1,100})\s*$/;
export const RULE = /^\s{0,3}(?:(?:[-*_=] ?){3,}|```\w*)\s*$/;
/** How many lines decide whether a block is divided into cells. */
const SAMPLE = 20;
const KEY_LAST = new RegExp(String.raw`^(.*?[^\s.])[\s.…]+\(?(${KEY})\)?$`, 'i');

/** Where in a text a table may start, and the dice that are named above it. */
export interface Place {
  path: string;
  lines: string[];
  start: number;
  dice: string | undefined;
}

/** The tables that start at a line, and the line after their last. */
export interface Read {
  tables: TableDraft[];
  end: number;
}

export function endsBlock(line: string): boolean {
  return HEADING.test(line) || BLOCK_ID.test(line) || RULE.test(line) || line.trimStart().startsWith('|');
}

/** The dice of a title, which has them at one end or the other. */
export function titleDice(line: string): NamedDice | undefined {
  const text = unmarked(line);
  const found = diceIn(text);
  const atAnEnd = /^(roll )?\(?\d*[dw][\d%f]|\b\d*[dw](\d+|[%f])( ?[+-] ?\w+)?[)\]]?:?$|\(\dD\):?$/i.test(
    text,
  );
  return found && atAnEnd && found.words.length <= 100 ? found : undefined;
}

function pipeCells(line: string): string[] {
  // A bar divides nothing inside a [[link|label]], or before a flag of `dice: 1d6|nodice`.
  const cells = line
    .trim()
    .replace(/`dice[^`]{1,300}`/g, (code) => code.replace(/\\?\|/g, '\\|'))
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|(?![^[\]|]{0,200}\]\])/);
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}

export function markdownTable({ path, lines, start, dice }: Place): Read | undefined {
  const isRule = (line = ''): boolean => /^[\s|:=+-]+$/.test(line);
  const framed = /^\s*\|/.test(lines[start] ?? '');
  const rows: Row[] = [];
  let end = start;
  for (; lines[end]?.replace(/`dice[^`]{1,300}`|\[\[[^[\]]{1,300}\]\]/g, '').includes('|'); end++)
    if (!isRule(lines[end])) rows.push({ line: end + 1, cells: pipeCells(lines[end] ?? '') });
  if (end - start < (framed ? 2 : 3)) return undefined;
  return { tables: listsInCells(path, rows, isRule(lines[start + 1]), dice), end };
}

/** Cells that were copied from a spreadsheet or a page, divided by tabs, semicolons, commas or runs of spaces. */
export function delimitedTable({ path, lines, start, dice }: Place): Read | undefined {
  const divided = (line = ''): string => line.trimEnd().replace(/(?<=\S) {2,}/g, '\t');
  const opensWithKey = (line: string): boolean =>
    /^"?[-+\d][\d\s–+-]{0,12}"?(?:[,;](?! ?\d)|,\d+d\d)/.test(line);
  const hasColumns = (line: string): boolean => /\t[^\t]+\t|^\D[^\t]*\t[\d–+-]+$/.test(divided(line));
  const [first = '', second = ''] = lines.slice(start, start + 2);
  const isRow = [opensWithKey, hasColumns].find(
    (test) => test(second) && (test(first) || /[,;\t]/.test(divided(first))),
  );
  if (!isRow) return undefined;
  const inBlock = (at: number): boolean => Boolean(lines[at]?.trim()) && !endsBlock(lines[at] ?? '');
  let end = start;
  while (end < start + SAMPLE && inBlock(end)) end++;
  if (lines.slice(start, end).filter(isRow).length * 2 < end - start || end - start < 2) return undefined;
  while (inBlock(end)) end++;
  const block = lines.slice(start, end);
  const grid = unlessRefused(() =>
    gridOfText(path, (isRow === hasColumns ? block.map(divided) : block).join('\n')),
  );
  if (!grid) return end - start > SAMPLE ? { tables: [], end } : undefined;
  const rows = grid.rows.map(({ line, cells }) => ({ line: line + start, cells }));
  return { tables: listsInCells(path, rows, false, dice), end };
}

/** Rows that end in their rolls, as in `Wolves ..... 1-3`. */
function withKeysLast(texts: string[], dice: string | undefined): RowDraft[] | undefined {
  const rows: RowDraft[] = [];
  for (const line of texts) {
    const [, text = '', key = ''] = (line.length <= 300 && KEY_LAST.exec(line)) || [];
    const [ranges, last] = [rangesOf(key, dice), rows.at(-1)];
    if (!ranges || (last && !follows(reachOf([last]), reachOf(ranges)))) return undefined;
    rows.push(...ranges.map((range) => ({ ...range, text })));
  }
  return rows.some(({ low, high }) => low !== high) ? rows : undefined;
}

/** Rows with no numbers before them, one to a line or a bullet. */
export function bareList({ path, lines, start, dice }: Place): Read | undefined {
  const texts: string[] = [];
  const span = spanOf(dice);
  const bulleted = BULLET.test(lines[start] ?? '');
  const indent = (at: number): number => lines[at]?.search(/\S/) ?? -1;
  const isItem = (at: number): boolean => BULLET.test(lines[at] ?? '') && indent(at) <= indent(start);
  let end = start;
  for (; !endsBlock(lines[end] ?? '') && (indent(end) >= 0 || (bulleted && isItem(end + 1))); end++) {
    const text = (lines[end] ?? '').replace(BULLET, '').trim();
    const counted = span && texts.length > span.max - span.min;
    if (!bulleted && counted && titleDice(text)) break;
    if (text) texts.push(bulleted && !isItem(end) ? `${texts.pop()} ${text}` : text);
  }
  const least = span?.min ?? 1;
  const width = readsAsDigits(dice) ? Number(dice?.at(-1)) : 0;
  const totalOf = (at: number): number => least + (width ? Math.floor(at / width) * 10 + (at % width) : at);
  const ranged = withKeysLast(texts, dice);
  const rows = ranged ?? texts.map((text, at) => ({ low: totalOf(at), high: totalOf(at), text }));
  const table = { ...emptyTable(path, start + 1, dice), rows, rolled: ranged !== undefined };
  return rows.length > 1 ? { tables: [table], end } : undefined;
}
