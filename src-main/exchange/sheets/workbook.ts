import { posix } from 'node:path';
import { unzipSync } from 'fflate';
import { checkSize } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import type { SourceFile } from '../importer.ts';
import { Unseen } from './unseen.ts';
import { eachElement, visitXml } from './xml.ts';

type Value = string | number | boolean | Date;

interface Sheet {
  name: string;
  /** Only the rows that hold something, all of one length. */
  rows: { line: number; cells: Value[] }[];
  hidden: { sheet: boolean; lines: Set<number>; columns: Set<number> };
}

interface SparseRow {
  line: number;
  cells: [column: number, value: Value][];
}

/** What every sheet of a workbook refers to. */
interface Shared {
  strings: string[];
  /** By the number of a cell's style. */
  isDate: boolean[];
  /** The day from which dates are counted, as a time. */
  epoch: number;
}

const MOST_CELLS = 5_000_000;
const LAST_COLUMN = 16_384;
const DAY = 86_400_000;
/** The numbers of the built-in formats that show a date or a time. */
const DATE_FORMATS = /^(?:1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]|7[1-9]|8[01])$/;

/** Gives the text of a part of the workbook, or '' if it has none. What is read counts towards the limit. */
function partsOf({ path, bytes }: SourceFile): (name: string) => string {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/i.test(name) || /pivotCache|externalLinks|calcChain/i.test(name)) return false;
      checkSize(`${path}, unpacked,`, (unpacked += Math.max(size, originalSize)));
      return true;
    },
  });
  const byName = new Map(Object.entries(parts).map(([name, part]) => [partName(name), part]));
  let read = 0;
  return (name) => {
    const part = byName.get(partName(name));
    checkSize(`${path}, unpacked,`, (read += part?.length ?? 0));
    return new TextDecoder().decode(part);
  };
}

function partName(name: string): string {
  return posix.join('/', name.replaceAll('\\', '/').toLowerCase());
}

/** The parts that one part refers to. */
function relationsOf(
  part: (name: string) => string,
  name: string,
): { id: string; type: string; to: string }[] {
  const { dir, base } = posix.parse(name);
  return eachElement(part(`${dir}/_rels/${base}.rels`), 'Relationship', (attribute) => ({
    id: attribute('Id'),
    type: posix.basename(attribute('Type')),
    to: posix.resolve('/', dir, attribute('Target')),
  }));
}

/** Joins the runs of a string, without the phonetic guide that Japanese text may carry. */
function stringReader(): { close(name: string, text: string): void; take(): string } {
  let runs: string[] = [];
  return {
    close(name, text) {
      if (name === 't') runs.push(text);
      if (name === 'rPh') runs.pop();
    },
    take() {
      const text = runs.join('');
      runs = [];
      return text
        .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
        .replace(/\r+\n?/g, '\n')
        .trim();
    },
  };
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  const reader = stringReader();
  visitXml(xml, {
    close: (name, text) => (name === 'si' ? strings.push(reader.take()) : reader.close(name, text)),
  });
  return strings;
}

function showsDate(format: string): boolean {
  const bare = format.slice(0, 255).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|general|(?<=s)\.0+/gi, '');
  return /[ymdhs]/i.test(bare) && !/[0#?]/.test(bare);
}

function dateStyles(xml: string): boolean[] {
  const formats = eachElement(
    xml,
    'numFmt',
    (get) => [get('numFmtId'), showsDate(get('formatCode'))] as const,
  );
  // Conditional formats come later, and may use the same numbers again.
  const own = new Map(formats.toReversed());
  const styles: boolean[] = [];
  let ofCells = false;
  visitXml(xml, {
    open(name, attribute) {
      if (name.endsWith('Xfs')) ofCells = name === 'cellXfs';
      if (name !== 'xf' || !ofCells) return;
      const format = attribute('numFmtId');
      styles.push(own.get(format) ?? DATE_FORMATS.test(format));
    },
  });
  return styles;
}

/** A formula is read by the value last worked out for it, and an error as blank. */
function valueOf(text: string, type: string, style: number, shared: Shared): Value {
  if (text === '' || type === 'e') return '';
  if (type === 's') return shared.strings[Number(text)] ?? fail();
  if (type === 'b') return text === '1' || text === 'true';
  if (type === 'd') return text.slice(0, 10);
  if (type === 'str' || !Number.isFinite(Number(text))) return text;
  return shared.isDate[style] ? new Date(shared.epoch + Math.round(Number(text) * DAY)) : Number(text);
}

function fail(): never {
  throw new Error('A cell refers to something that is not there.');
}

/** From 0, for an address such as `AB12`. */
function columnOf(address: string): number {
  const [letters = ''] = /^[A-Z]{0,4}/.exec(address.toUpperCase()) ?? [];
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

/** A row or cell with no address follows the one before. */
function rowsIn(xml: string, shared: Shared, unseen: Unseen): SparseRow[] {
  const rows: SparseRow[] = [];
  const inline = stringReader();
  const cells: SparseRow['cells'] = [];
  let [line, column, type, style, stored] = [0, -1, '', 0, ''];
  visitXml(xml, {
    open(name, attribute) {
      if (name === 'row') [line, column] = [Number(attribute('r')) || line + 1, -1];
      if (name === 'row' || name === 'col') unseen.note(name, attribute, line);
      if (name !== 'c') return;
      column = attribute('r') ? columnOf(attribute('r')) : column + 1;
      if (column < 0 || column >= LAST_COLUMN) fail();
      [type, style, stored] = [attribute('t'), Number(attribute('s')), ''];
    },
    close(name, text) {
      inline.close(name, text);
      if (name === 'v') stored = text.trim();
      if (name === 'c') {
        const value = inline.take() || valueOf(stored, type, style, shared);
        if (value !== '') cells.push([column, value]);
      }
      if (name === 'row' && cells.length > 0) rows.push({ line, cells: cells.splice(0) });
    },
  });
  return rows;
}

/** Where each column goes once every run of empty columns has shrunk to one. */
function closedUp(rows: SparseRow[]): number[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.map(([column]) => column)));
  const places: number[] = [];
  let place = -1;
  for (const column of [...used].sort((a, b) => a - b))
    places[column] = place += column === 0 || used.has(column - 1) ? 1 : 2;
  return places;
}

function sheetsIn(source: SourceFile): Sheet[] {
  const part = partsOf(source);
  const book = relationsOf(part, '').find(({ type }) => type === 'officeDocument')?.to ?? 'xl/workbook.xml';
  const [workbook, relations] = [part(book) || fail(), relationsOf(part, book)];
  const related = (wanted: string): string =>
    part(relations.find(({ type }) => type === wanted)?.to ?? `xl/${wanted}.xml`);
  const [from1904] = eachElement(workbook, 'workbookPr', (get) => ['1', 'true'].includes(get('date1904')));
  const shared = {
    strings: stringsIn(related('sharedStrings')),
    isDate: dateStyles(related('styles')),
    epoch: from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30),
  };
  const targets = new Map(relations.map(({ id, to }) => [id, to]));
  let [cellCount, length] = [0, 0];

  function spread({ line, cells }: SparseRow, places: number[], width: number): Sheet['rows'][number] {
    const values = Array<Value>(width).fill('');
    for (const [column, value] of cells) {
      values[places[column] ?? 0] = value;
      // A long text is stored once, however many cells show it.
      if (typeof value === 'string')
        checkSize(`${source.path}, unpacked,`, (length += Buffer.byteLength(value)));
    }
    return { line, cells: values };
  }

  return eachElement(workbook, 'sheet', (attribute) => {
    const unseen = new Unseen();
    const rows = rowsIn(part(targets.get(attribute('id')) ?? '') || fail(), shared, unseen);
    const places = closedUp(rows);
    const width = (places.at(-1) ?? 0) + 1;
    if ((cellCount += width * rows.length) > MOST_CELLS)
      throw new Refusal(
        `${source.path} has more than the limit of 5,000,000 cells in the rows and columns that it uses.`,
      );
    const hidden = {
      sheet: /hidden/i.test(attribute('state')),
      lines: unseen.lines,
      columns: unseen.columnsAmong(places),
    };
    return { name: attribute('name'), hidden, rows: rows.map((row) => spread(row, places, width)) };
  });
}

/** The sheets of an .xlsx file, at a cost that follows what their cells hold and not how far apart they lie. */
export function readWorkbook(source: SourceFile): Sheet[] {
  try {
    return sheetsIn(source);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${source.path} cannot be read as a workbook. Save it again as .xlsx or as CSV.`);
  }
}
