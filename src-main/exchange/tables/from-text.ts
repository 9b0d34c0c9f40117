import { titleOf } from '../importer.ts';
import {
  bareList,
  BLOCK_ID,
  BULLET,
  delimitedTable,
  HEADING,
  markdownTable,
  RULE,
  titleDice,
  type Place,
  type Read,
} from './blocks.ts';
import { captionOf, type Caption } from './caption.ts';
import { diceIn, SIDES, spanOf, type NamedDice } from './dice.ts';
import { absorbs, type TableDraft } from './draft.ts';
import { isAboutItsFile, isEvident, unmarked } from './headings.ts';
import { keyedLine } from './keyed-lines.ts';
import { keyedList } from './keyed-list.ts';
import { blockMark } from './markup.ts';

/** What is taken for a table: only what shows itself to be one, lists numbered to fit a die besides, any list, or even plain lines. */
type Taking = 'evident' | 'numbered' | 'lists' | 'lines';

interface Section {
  /** Its heading, after those that it stands under. */
  trail: { level: number; words: string }[];
  /** Those of its heading, which are for its first table. */
  named?: NamedDice | undefined;
  /** They open or close the heading, and are not just mentioned in it. */
  titled: boolean;
  tables: TableDraft[];
}

/** The lines as the readers expect them: with plain spaces, every heading marked `#`, and no table inside a quotation. */
function linesOf(text: string): string[] {
  const lines = text
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[\u200b\u00ad\ufeff]/g, '')
    .replace(/[０-９．]/g, (letter) => letter.normalize('NFKC'))
    .replace(/^(?: ?>){1,5} ?(?=\||\^|$)/gm, '')
    .split('\n');
  return lines.map((line, at) => {
    const [, under] = /^(=|-){3,}\s*$/.exec(lines[at + 1] ?? '') ?? [];
    const titles = under && /^[\p{L}*][^|]*$/u.test(line) && !lines[at - 1]?.trim();
    return titles ? `${under === '=' ? '#' : '##'} ${line}` : line;
  });
}

function readAt(place: Place, caption: Caption, taking: Taking): Read | undefined {
  const { lines, start, dice } = place;
  const line = lines[start] ?? '';
  const cells = markdownTable(place) ?? delimitedTable(place);
  if (cells) return cells;
  const { min = 1, max = 0 } = spanOf(dice) ?? {};
  const opensList = (step: number): boolean => (keyedLine(lines[start + step], dice)?.low ?? Infinity) <= min;
  const underTitle = caption.titled && lines[start - 1]?.trim();
  const mayBeBare = (BULLET.test(line) || underTitle || taking === 'lines') && !titleDice(line);
  const keyed = keyedList(place);
  if (!mayBeBare || (keyed && opensList(0)) || (!keyedLine(line) && [1, 2].some(opensList))) return keyed;
  const bare = bareList(place);
  // "2 wolves" is a result, not row 2, in a list that has a line for each total.
  const whole = bare?.tables[0]?.rows.at(-1)?.high === max;
  return whole || !keyed ? bare : keyed;
}

/** Tables with the name above them, and with the dice that it or their heading gives. */
function captioned(tables: TableDraft[], caption: Caption, named: Omit<Caption, 'taken'>): TableDraft[] {
  const { dice, doubts = [], titled, unrollable } = named;
  return tables.map((table, at) => {
    const takesTitle = caption.titled || caption.numbered ? at === 0 || table.variant : !table.name;
    return {
      ...table,
      name: (takesTitle && caption.words) || table.name,
      dice: table.dice ?? (table.rolled === false && !caption.titled ? undefined : dice),
      unrollable: table.unrollable ?? unrollable,
      rolled: table.rolled ?? (titled && /^(1d|d66)/.test(dice ?? '') ? true : undefined),
      doubts: [...doubts, ...table.doubts],
    };
  });
}

function isTaken(table: TableDraft, taking: Taking): boolean {
  if (isEvident(table)) return true;
  if (taking === 'evident' || isAboutItsFile(table.name)) return false;
  return taking !== 'numbered' || (table.rolled !== false && SIDES.includes(table.rows.length));
}

function blockIdAfter(lines: string[], end: number): { id: string; end: number } | undefined {
  const at = lines[end]?.trim() ? end : end + 1;
  const id = BLOCK_ID.exec(lines[at] ?? '')?.[1];
  return id ? { id, end: at + 1 } : undefined;
}

/** A heading names its table, or groups its tables if they have names of their own. */
function namedIn({ trail, tables }: Section, title: string | undefined): TableDraft[] {
  const above = [...new Set([title ?? '', ...trail.map(({ words }) => words)])].filter(Boolean);
  const heading = trail.at(-1)?.words ?? title;
  const alone = tables.length === 1 || tables.every(({ variant }) => variant);
  return tables.map((table) =>
    heading && (alone || !table.name)
      ? { ...table, name: heading, trail: above.slice(0, -1) }
      : { ...table, trail: [...above, ...(table.trail ?? [])] },
  );
}

function scan(path: string, lines: string[], taking: Taking): { tables: TableDraft[]; other: number } {
  const first = lines[0]?.trim() === '---' ? lines.indexOf('---', 1) + 1 : 0;
  let prose = lines.slice(1, Math.max(1, first - 1));
  const title = prose.map((line) => /^title: *["']?(.*?)["']?$/.exec(line)?.[1]).find(Boolean);
  // Front matter is kept, but captions nothing.
  if (first > 0) prose.push('');
  let section: Section = { trail: [], named: titleDice(titleOf(path)), titled: true, tables: [] };
  const sections = [section];
  let [other, opened] = [0, 0];
  let header: string | undefined;
  for (let at = first; at < lines.length;) {
    const line = lines[at] ?? '';
    const [, marks = '', heading] = HEADING.exec(line) ?? [];
    if (heading) {
      const last = section.tables.at(-1);
      if (last) last.kept = last.kept.concat(prose.splice(0));
      else if (prose.length > opened) prose.splice(opened, 0, section.trail.at(-1)?.words ?? '');
      const [named, titled] = [diceIn(heading), titleDice(heading) !== undefined];
      const outer = section.trail.filter(({ level }) => level < marks.length);
      const words = named?.words ?? unmarked(heading.replace(/ #+$/, ''));
      sections.push(
        (section = { trail: [...outer, { level: marks.length, words }], named, titled, tables: [] }),
      );
      opened = prose.push('');
    }
    if (heading || !line.trim() || RULE.test(line)) {
      at++;
      continue;
    }
    const caption = captionOf(prose);
    const named = caption.doubts ? caption : section.tables.length === 0 ? section.named : undefined;
    const read = readAt({ path, lines, start: at, dice: named?.dice }, caption, taking);
    const mark = read && blockIdAfter(lines, read.end);
    const end = mark?.end ?? read?.end ?? at + 1;
    const previous = section.tables.at(-1);
    const titled = named === caption ? caption.titled : section.titled;
    const found = captioned(read?.tables ?? [], caption, { ...named, titled });
    const [table] = found;
    if (table && mark && found.length === 1)
      Object.assign(table, { sourceId: blockMark(titleOf(path), mark.id), rolled: true });
    const heads = section.trail.at(-1)?.words ?? '';
    const wanted = (each: TableDraft): boolean => isTaken({ ...each, name: each.name || heads }, taking);
    // A header that is repeated at the top of the next page starts no new table.
    const isRepeat = prose.at(-1) !== undefined && prose.at(-1) === header;
    const continues =
      table &&
      previous &&
      prose.length <= caption.taken + 1 &&
      absorbs(previous, isRepeat ? { ...table, name: '' } : table);
    if (table && (continues || found.some(wanted))) {
      const used = caption.titled || !caption.words || table.name === caption.words ? caption.taken : 0;
      const owner = continues ? previous : table;
      owner.kept = [...prose.slice(0, prose.length - used), ...owner.kept];
      for (const each of found.slice(continues ? 1 : 0)) section.tables.push(each);
      other -= prose.slice(prose.length - Math.max(caption.taken, caption.dice ? 1 : 0)).join('').length;
      [prose, opened, header] = [[], 0, prose.at(-1)];
    } else {
      for (const each of lines.slice(at, end)) other += prose.push(each) && each.length;
    }
    at = end;
  }
  const tables = sections.flatMap((each) => namedIn(each, title));
  tables.at(-1)?.kept.push(prose.filter(Boolean).join('\n'));
  return { tables: tables.map((table) => ({ ...table, kept: table.kept.filter(Boolean) })), other };
}

/**
 * The random tables in Markdown or plain text, and how many of its characters are in none of them. A list that is
 * only numbered, or not even that, is one if the GM has `asked` for tables.
 */
export function tablesInText(
  path: string,
  text: string,
  asked: boolean,
): { tables: TableDraft[]; other: number } {
  const lines = linesOf(text);
  const read = scan(path, lines, asked ? 'lists' : 'evident');
  if (read.tables.length === 0) return asked ? scan(path, lines, 'lines') : read;
  // Among random tables, a numbered list is likely to be another.
  return asked || read.other === 0 ? read : { ...scan(path, lines, 'numbered'), other: read.other };
}
