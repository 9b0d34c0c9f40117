import { strToU8, zipSync } from 'fflate';

const KINDS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function escaped(text: string): string {
  return text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function lettersOf(column: number): string {
  return (
    (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26))
  );
}

/** A row's XML. Its cells go by column, from 0. */
export function row(line: number, cells: Record<number, string | number>): string {
  const xml = Object.entries(cells).map(([column, value]) => {
    const address = `${lettersOf(Number(column))}${line}`;
    return typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  });
  return `<row r="${line}">${xml.join('')}</row>`;
}

/** An .xlsx file, from the XML of each sheet's rows and any further parts by name. */
export function workbookOf(
  sheets: string[],
  parts: Record<string, string> = {},
  names: string[] = [],
): Uint8Array {
  const each = (xml: (number: number) => string): string => sheets.map((_, at) => xml(at + 1)).join('');
  const all = {
    'xl/workbook.xml': `<workbook xmlns:r="${KINDS}"><sheets>${each((n) => `<sheet name="${names[n - 1] ?? `Kit ${n}`}" sheetId="${n}" r:id="s${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="s${n}" Type="${KINDS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
    ...parts,
  };
  return zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, strToU8(xml)])));
}

function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: Math.floor(count) }, (_, at) => make(at));
}

const HEADING = row(1, ['Name', 'Price']);

function list(count: number, more: (at: number) => object = () => ({})): string {
  return times(count, (at) => row(at + 2, { 0: `Rope ${at}`, 1: 8, ...more(at) })).join('');
}

/** Price lists that are hard on a reader, each of about a number of items. */
export const HOSTILE_WORKBOOKS: Record<string, (items: number) => Uint8Array> = {
  'an ordinary list': (items) => workbookOf([HEADING + list(items)]),
  'a far cell': (items) => workbookOf([HEADING + list(items) + row(1_048_576, { 16_383: 'x' })]),
  'a diagonal': (items) => workbookOf([HEADING + list(items, (at) => ({ [2 + (at % 16_000)]: 'x' }))]),
  'one wide row': (items) =>
    workbookOf([row(1, ['Name', 'Price', ...times(items, (at) => `Note ${at}`)]) + list(items)]),
  'empty cells': (items) =>
    workbookOf([HEADING + list(1) + `<row>${'<c s="1"/>'.repeat(200)}</row>`.repeat(items)]),
  'many sheets': (items) => workbookOf(times(items, (at) => HEADING + row(2, [`Rope ${at}`, 8]))),
  'one long text, often': (items) =>
    workbookOf(
      [row(1, ['Name', 'Price', 'Notes']) + list(items).replaceAll('</row>', '<c t="s"><v>0</v></c></row>')],
      { 'xl/sharedStrings.xml': `<sst><si><t>${'long '.repeat(items * 4)}</t></si></sst>` },
    ),
  'hidden columns': (items) =>
    workbookOf([
      `<cols>${'<col min="3" max="16384" hidden="1"/>'.repeat(items * 10)}</cols>${HEADING}${list(1)}`,
    ]),
  'many runs': (items) =>
    workbookOf([`${HEADING}${list(1)}<row><c><is>${'<r><t>a </t></r>'.repeat(items * 20)}</is></c></row>`]),
  'many styles': (items) =>
    workbookOf([HEADING + list(1)], {
      'xl/styles.xml': `<styleSheet><numFmts>${times(items * 5, (at) => `<numFmt numFmtId="${at + 164}" formatCode="${'['.repeat(250)}"/>`).join('')}</numFmts></styleSheet>`,
    }),
  'deep elements': (items) =>
    workbookOf([HEADING + list(1) + '<a>'.repeat(items * 100) + '</a>'.repeat(items * 100)]),
  'many attributes': (items) =>
    workbookOf([`${HEADING}${list(1)}<row ${times(items * 50, (at) => `a${at}="b"`).join(' ')}/>`]),
};
