import { formatRange } from '#shared/tables.ts';
import { endsBlock, titleDice, type Place, type Read } from './blocks.ts';
import { spanOf } from './dice.ts';
import { emptyTable, type RowDraft, type TableDraft } from './draft.ts';
import { bestRun, isUnfinished, keyedLine, likeness, type KeyedLine } from './keyed-lines.ts';
import { follows } from './keys.ts';
import { isPageHead } from './page-heads.ts';
import { withRowsParted } from './run-together.ts';

/** "2d6 Rats" may be the rest of a row, but "d6 Rats" is a title. */
const HEADER = /^\W{0,2}[dD][\d%]+\W{0,2}\s+\W{0,2}\p{Lu}/u;

type Numbered = KeyedLine & { at: number; worth: number };

/** A row's numbered line, and each line of its text. */
interface Entry {
  line: Numbered;
  texts: string[];
}

/** The numbered lines of the list that starts here, and the line after its last. */
function extentOf({ lines, start, dice }: Place, first: KeyedLine): { numbered: Numbered[]; end: number } {
  const span = spanOf(dice);
  const numbered: Numbered[] = [{ ...first, at: start, worth: 0 }];
  // Markdown numbers a list by itself, so every line of one may say 1.
  const lazy = (line: KeyedLine): boolean =>
    /^[.)]$/.test(first.style) && line.style === first.style && line.high === 1;
  const keyedAt = (at: number): KeyedLine | undefined => {
    const line = keyedLine(lines[at], dice);
    // A list inside a row is set in from it, and the line under a roll that stands alone is its text.
    const isText = line?.text && first.style === 'alone' && keyedLine(lines[at - 1])?.style === 'alone';
    return line && line.indent < first.indent + 2 && !isText ? line : undefined;
  };
  const ahead = (at: number): KeyedLine | undefined =>
    [1, 2, 3, 4].map((step) => keyedAt(at + step)).find(Boolean);
  let counting = first.high === 1;
  let end = start + 1;
  for (let at = end; at < lines.length; at++) {
    const text = lines[at] ?? '';
    if (!text.trim()) continue;
    if (endsBlock(text)) break;
    const [line, last, gap] = [keyedAt(at), numbered.at(-1) ?? first, at > end];
    const next = ahead(at);
    const goesOn = next !== undefined && numbered.slice(-3).some((each) => follows(each, next));
    const restarts = (from: KeyedLine, after: KeyedLine | undefined, apart: boolean): boolean =>
      from.low <= first.low &&
      !(counting && lazy(from)) &&
      !(after && follows(last, after)) &&
      (apart || (after !== undefined && follows(from, after) && likeness(from, first, '') > 0));
    if (line) {
      if (restarts(line, next, gap)) break;
      counting &&= lazy(line);
      const due = { low: last.high + 1, high: last.high + 1 };
      const outside = span && (line.low > span.max || (line.high < span.min && !follows(last, line)));
      const worth = likeness(line, first, lines[at - 1] ?? '') - (outside ? 3 : 0);
      numbered.push({ ...line, ...(counting && { ...due, ranges: [due] }), at, worth });
    } else {
      const owed = first.style === 'alone' && last.style === 'alone' && numbered.at(-1)?.at === end - 1;
      const under = keyedAt(at + 1);
      const titles = /^[^\p{Ll}\s]/u.test(text) && under && restarts(under, ahead(at + 1), false);
      const header = HEADER.test(text) || text === lines[start - 1];
      const overHeader = /^\p{Lu}[^.!?]*$/u.test(text) && HEADER.test(lines[at + 1] ?? '') && !goesOn;
      const opens = titles || overHeader || (under && (header || (titleDice(text) && !follows(last, under))));
      if (!owed && !/^\s{2}/.test(text) && (opens || (gap && !goesOn))) break;
    }
    end = at + 1;
  }
  return { numbered, end };
}

/** A page's columns may be copied one after the other: every roll, and then every result. */
function zipped(table: TableDraft, rows: RowDraft[], texts: string[]): TableDraft {
  if (texts.length === rows.length)
    return { ...table, rows: rows.map((row, at) => ({ ...row, text: texts[at] ?? '' })) };
  const problem = `${rows.length} rolls are followed by ${texts.length} lines, so they cannot be paired. Put each result on one line, after its roll.`;
  return { ...table, rows, problem };
}

/** Rows that open with their roll, and may be wrapped over several lines. */
export function keyedList(place: Place): Read | undefined {
  const { path, lines, start, dice } = place;
  const first = keyedLine(lines[start], dice);
  if (!first) return undefined;
  const { numbered, end } = extentOf(place, first);
  const run = bestRun(numbered);
  const byLine = new Map(numbered.map((line) => [line.at, line]));
  const table = emptyTable(path, start + 1, dice);
  const entries: Entry[] = [];
  for (let at = start; at < end; at++) {
    const [line, last, text] = [byLine.get(at), entries.at(-1), lines[at]?.trim() ?? ''];
    if (line && run.has(line)) entries.push({ line, texts: line.text ? [line.text] : [] });
    // A number on a line to itself is most likely that of a page.
    else if (line && !line.text && first.text) table.kept.push(text);
    else if (first.text && last && isPageHead(lines, at, last.texts.at(-1) ?? '')) {
      table.kept.push(text);
      table.doubts.push(`Line ${at + 1}, “${text}”, is taken for a page’s header, and is in no row.`);
    } else if (text && last) {
      last.texts.push(text);
      const [row = { low: null, high: null }] = last.line.ranges;
      if (line && (line.worth > -3 || !line.text) && line.style === first.style)
        table.doubts.push(
          `Line ${at + 1} starts with a number that is out of turn, so it is read as the rest of row ${formatRange(row)}.`,
        );
    }
  }
  // The text that follows a table may be copied with it.
  const runsOn = ({ texts }: Entry): boolean =>
    texts.some((text, at) => at > 0 && /^\p{Lu}/u.test(text) && !isUnfinished(texts[at - 1] ?? ''));
  const [final, second] = [entries.at(-1), entries[1]];
  if (first.text && final && entries.find(runsOn) === final)
    table.doubts.push(`The last row takes in the text below it, as far as line ${end}.`);
  // "6-" is 6 or less, unless the other rolls are set off by a dash too.
  if (/^[-–]$/.test(first.style) && second && second.line.style !== first.style)
    first.ranges.splice(0, Infinity, { low: null, high: first.high });
  const joined = (texts: string[]): string =>
    texts
      .join('\n')
      .replace(/(?<=\p{Ll}-)\n(?=\p{Ll})/gu, '')
      .replaceAll('\n', ' ')
      .replace(/\t+/g, ' · ');
  table.rows = entries.flatMap(({ line, texts }) =>
    line.ranges.map((range) => ({ ...range, text: joined(texts) })),
  );
  const stacked = entries.length > 1 && entries.slice(0, -1).every(({ texts }) => texts.length === 0);
  const read = stacked ? zipped(table, table.rows, entries.at(-1)?.texts ?? []) : withRowsParted(table);
  if (read.rows.length > 1 || (dice && first.low !== first.high)) return { tables: [read], end };
  // A long stretch is passed over whole, since trying again from each of its lines would take quadratic time.
  return end - start > 100 ? { tables: [], end } : undefined;
}
