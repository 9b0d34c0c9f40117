import type { Range } from '#shared/tables.ts';
import type { Row } from '../sheets/grid.ts';
import type { TableDraft } from './draft.ts';
import { tablesInCells } from './from-cells.ts';
import { diceIn, rangesOf } from './keys.ts';

const NUMBER = String.raw`[-−+]?\d{1,4}`;
const KEYED = new RegExp(
  String.raw`^\s{0,20}(?:[-*•] )?\**((?:[<>≤≥]=? ?)?${NUMBER}(?:(?: ?(?:[-–—]{1,2}|\.\.|[,;]) ?| to )${NUMBER}(?![dD]\d)){0,12}(?:\+| (?:or|and) (?:less|lower|below|under|more|higher|above|over|up))?)\**(?:[.):]\**\s{0,20}(?!\d)|[.):]?\**\s{1,20}(?:[-–—:] )?)(\S.*)$`,
  'i',
);
const HEADING = /^\s{0,3}(#{1,6}|={1,6}) +(.+)$/;
const BULLET = /^\s{0,20}[-*•+] +/;

/** The tables that start at a line, and the line after their last. */
interface Read {
  tables: TableDraft[];
  end: number;
}

function pipeCells(line: string): string[] {
  // The bar of a [[link|label]] divides nothing.
  const cells = line
    .trim()
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|(?![^[\]|]{0,200}\]\])/);
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}

function markdownTable(path: string, lines: string[], start: number): Read | undefined {
  const rows: Row[] = [];
  let end = start;
  for (; lines[end]?.includes('|'); end++) {
    const line = lines[end] ?? '';
    if (!/^[\s|:=-]+$/.test(line)) rows.push({ line: end + 1, cells: pipeCells(line) });
  }
  const framed = /^\s*\|/.test(lines[start] ?? '') || end - start > 2;
  return framed && end - start > 1 ? { tables: tablesInCells(path, rows, false), end } : undefined;
}

function keyed(line: string | undefined, dice?: string): { ranges: Range[]; text: string } | undefined {
  const [, key = '', text = ''] = KEYED.exec(line ?? '') ?? [];
  const ranges = rangesOf(key, dice);
  return ranges && { ranges, text: text.trim() };
}

function titleDice(line: string): ReturnType<typeof diceIn> {
  const text = line.replace(HEADING, '$2').replace(/[*_]/g, '').trim();
  const found = diceIn(text);
  const atAnEnd = /^(roll )?\(?\d*[dw][\d%]|[dw][\d%]+(\+\d+)?\)?:?$/i.test(text);
  return found && (atAnEnd || HEADING.test(line)) && found.words.length <= 100 ? found : undefined;
}

/** Rows that open with their roll. A line that opens with another number, out of turn, is a wrapped one. */
function keyedList(path: string, lines: string[], start: number, dice: string | undefined): Read {
  const table: TableDraft = { path, line: start + 1, name: '', dice, rows: [], kept: [] };
  const lowOf = (at: number): number | null | undefined => keyed(lines[at], dice)?.ranges[0]?.low;
  const most = Number(/^1d(\d+)$/.exec(dice ?? '')?.[1] ?? Infinity);
  let [end, gap] = [start, false];
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const row = keyed(line, dice);
    const last = table.rows.at(-1);
    if (!line.trim()) {
      gap = true;
      continue;
    }
    const [low, due] = [row?.ranges[0]?.low ?? -Infinity, (last?.high ?? last?.low ?? 0) + 1];
    const dueSoon = [1, 2, 3].some((step) => lowOf(at + step) === due);
    // Markdown numbers a list by itself, so every line of one may say 1.
    const lazy =
      /^\s*1[.)] /.test(line) &&
      /^\s*1[.)] /.test(lines[start] ?? '') &&
      /^\s*1[.)] /.test(lines[start + 1] ?? '');
    const marked = /^\s*\S+[.):]\s|^\s*\d+\s?[-–]\s?\d|\d\t/.test(line);
    const restarts =
      last &&
      low <= (table.rows[0]?.low ?? -Infinity) &&
      !dueSoon &&
      (gap || lowOf(at + 1) === (row?.ranges.at(-1)?.high ?? 0) + 1);
    if (row && restarts && !lazy) break;
    const fits = marked || (!dueSoon && low >= (last?.low ?? -Infinity) && low <= most + 10);
    if (row && (!last || low === due || fits)) {
      table.rows.push(
        ...(lazy ? [{ low: due, high: due }] : row.ranges).map((range) => ({ ...range, text: row.text })),
      );
    } else {
      const opens =
        [1, 2].some((step) => (lowOf(at + step) ?? due) < due - 1 || (lowOf(at + step) === 1 && due > 1)) &&
        !dueSoon &&
        /^\s*[^\p{Ll}\s]|^d\d/u.test(line) &&
        lowOf(at + 1) !== undefined;
      if (
        !last ||
        HEADING.test(line) ||
        line.trimStart().startsWith('|') ||
        (!dueSoon && (gap || opens || /^\s*\d?d\d+ \p{Lu}/u.test(line)))
      )
        break;
      last.text += ` ${line.trim()}`;
    }
    [end, gap] = [at + 1, false];
  }
  return { tables: table.rows.length > 1 || dice ? [table] : [], end };
}

/** Rows with no numbers, one to a line or a bullet. */
function bareList(path: string, lines: string[], start: number, dice: string | undefined): Read {
  const texts: string[] = [];
  const bulleted = BULLET.test(lines[start] ?? '');
  let end = start;
  for (; lines[end]?.trim() && !HEADING.test(lines[end] ?? ''); end++) {
    const line = lines[end] ?? '';
    texts.push(
      bulleted && !BULLET.test(line) ? `${texts.pop()} ${line.trim()}` : line.replace(BULLET, '').trim(),
    );
  }
  const [, count = '1'] = /^(\d+)d/.exec(dice ?? '') ?? [];
  const totalOf = (at: number): number =>
    dice === 'd66' ? Math.floor(at / 6) * 10 + (at % 6) + 11 : at + Number(count);
  const rows = texts.map((text, at) => ({ low: totalOf(at), high: totalOf(at), text }));
  return { tables: rows.length > 1 ? [{ path, line: start + 1, name: '', dice, rows, kept: [] }] : [], end };
}

function scan(
  path: string,
  lines: string[],
  first: number,
  anyList: boolean,
): { tables: TableDraft[]; other: number } {
  const sections: { heading: string; tables: TableDraft[] }[] = [{ heading: '', tables: [] }];
  let prose = lines.slice(1, Math.max(1, first - 1));
  let [other, headingDice] = [0, undefined as string | undefined];
  for (let at = first; at < lines.length;) {
    const line = lines[at] ?? '';
    const heading = HEADING.exec(line)?.[2];
    if (heading) {
      headingDice = titleDice(line)?.dice;
      if (sections.at(-1)?.tables.length === 0 && prose.some(Boolean))
        prose.unshift(sections.at(-1)?.heading ?? '');
      sections.push({ heading: titleDice(line)?.words ?? heading.replace(/[*_]/g, '').trim(), tables: [] });
    }
    if (heading || !line.trim()) {
      at++;
      continue;
    }
    const above = prose.at(-1) ?? '';
    const titled = titleDice(above);
    const dice = titled?.dice ?? headingDice;
    const listed = anyList || dice !== undefined;
    const nextKeyed = [1, 2].some((step) => keyed(lines[at + step]));
    const bare = BULLET.test(line) ? listed : anyList || (titled && lines[at - 1] === above);
    const read =
      markdownTable(path, lines, at) ??
      (keyed(line) && (listed || nextKeyed)
        ? keyedList(path, lines, at, dice)
        : bare && !nextKeyed && !titleDice(line)
          ? bareList(path, lines, at, dice)
          : undefined);
    const end = Math.max(at + 1, read?.end ?? 0);
    const [table] = read?.tables ?? [];
    if (read && table) {
      const title =
        titled?.words ??
        (above.length <= 80 && /^[^.!?|:]+:?$/.test(above) && !table.name
          ? above.replace(/[*_]|:$/g, '').trim()
          : undefined);
      if (title !== undefined) prose.pop();
      Object.assign(table, {
        name: title || table.name,
        dice: table.dice ?? dice,
        kept: [...prose, ...table.kept].filter(Boolean),
      });
      sections.at(-1)?.tables.push(...read.tables);
      [prose, headingDice] = [[], undefined];
    } else {
      for (const each of lines.slice(at, end)) other += prose.push(each) && each.length;
    }
    at = end;
  }
  const tables = sections.flatMap(({ heading, tables: own }) =>
    own.map((table) =>
      own.length === 1 || !table.name
        ? { ...table, name: heading || table.name }
        : { ...table, group: heading },
    ),
  );
  tables.at(-1)?.kept.push(...(prose.length > 0 ? [prose.join('\n')] : []));
  return { tables, other };
}

/** The random tables in Markdown or plain text, and how many of its characters are in none of them. */
export function tablesInText(
  path: string,
  text: string,
  anyList: boolean,
): { tables: TableDraft[]; other: number } {
  const lines = text.replace(/\p{Zs}/gu, ' ').split('\n');
  const first = lines[0]?.trim() === '---' ? lines.indexOf('---', 1) + 1 : 0;
  const strict = scan(path, lines, first, false);
  return strict.tables.length > 0 || !anyList ? strict : scan(path, lines, first, true);
}
