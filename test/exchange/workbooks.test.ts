import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWorkbook } from '#main/exchange/sheets/workbook.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import { importingInto } from '#test/support/importing.ts';
import { HOSTILE_WORKBOOKS, row, workbookOf } from '#test/support/workbooks.ts';

const read = (bytes) => readWorkbook({ path: 'a.xlsx', bytes });
const cellsOf = (bytes) => read(bytes)[0].rows.map(({ cells }) => cells);
const SEEDED = { seed: 18, numRuns: 300 };

test('one cell in the far corner costs no more than any other', async () => {
  const bytes = HOSTILE_WORKBOOKS['a far cell'](1);
  expect(cellsOf(bytes)).toEqual([
    ['Name', 'Price', '', ''],
    ['Rope 0', 8, '', ''],
    ['', '', '', 'x'],
  ]);
  const { bring, own } = await importingInto('open-d6');
  await bring({ 'a.xlsx': bytes }, { as: 'equipment' });
  expect(own('items')).toContainEqual(expect.objectContaining({ name: 'Rope 0', price: 800 }));
});

test('cells scattered anywhere all come back, in their rows and under one another', async () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'aé語 <>&"\n'), minLength: 1 })
    .map((each) => `a${each}z`);
  const column = fc.oneof(fc.nat(5), fc.nat(16_383));
  const cells = fc.array(fc.tuple(column, fc.oneof(text, fc.integer())), { minLength: 1 });
  const lines = fc
    .uniqueArray(fc.integer({ min: 1, max: 1_048_576 }))
    .map((all) => all.sort((a, b) => a - b));
  const sheets = lines.chain((all) =>
    fc.tuple(...all.map((line) => cells.map((pairs) => [line, Object.fromEntries(pairs)]))),
  );
  await fc.assert(
    fc.property(sheets, (sheet) => {
      const [{ rows }] = read(workbookOf([sheet.map(([line, values]) => row(line, values)).join('')]));
      const used = [...new Set(sheet.flatMap(([, values]) => Object.keys(values).map(Number)))];
      const places = (rows[0]?.cells ?? [])
        .map((_, at) => at)
        .filter((at) => rows.some((each) => each.cells[at] !== ''));
      used.sort((a, b) => a - b);
      expect(rows.map((each) => [each.line, places.map((at) => each.cells[at])])).toEqual(
        sheet.map(([line, values]) => [line, used.map((at) => values[at] ?? '')]),
      );
    }),
    SEEDED,
  );
});

test('a workbook with any damage to its XML or its bytes is read or refused', async () => {
  const xml = row(1, ['Name', 'Price']) + row(2, ['Rope', 8]);
  const junk = fc.constantFrom('', '<', '>', '"', '</c>', '<c r="ZZZZ9">', ' t="s"', ' r="-1"', '&#x110000;');
  const spoiled = fc
    .tuple(fc.nat(xml.length), fc.nat(20), junk)
    .map(([at, cut, put]) => workbookOf([xml.slice(0, at) + put + xml.slice(at + cut)]));
  const whole = workbookOf([xml]);
  const flipped = fc.tuple(fc.nat(whole.length - 1), fc.nat(255)).map(([at, byte]) => whole.with(at, byte));
  await fc.assert(
    fc.property(fc.oneof(spoiled, flipped), (bytes) => {
      const sheets = orRefusal(() => read(bytes));
      if (sheets instanceof Refusal) expect(sheets.message).toMatch(/^a\.xlsx/);
      else expect(sheets.flatMap(({ rows }) => rows).length).toBeLessThan(4);
    }),
    SEEDED,
  );
});

test('shared and rich strings, dates, formulas and errors read as the spreadsheet shows them', () => {
  const cells = [
    '<c t="s"><v>0</v></c>',
    '<c s="1"><v>46389</v></c>',
    '<c s="2"><v>3</v></c>',
    '<c t="str"><f>A1</f><v>Oar</v></c>',
    '<c t="e"><v>#REF!</v></c>',
    '<c t="b"><v>1</v></c>',
  ];
  const bytes = workbookOf([`<row>${cells.join('')}</row>`], {
    'xl/sharedStrings.xml':
      '<sst><si><r><t>Net,</t></r><r><t> </t></r><r><t>fine_x000D_\nmesh</t></r><rPh><t>ami</t></rPh></si></sst>',
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0 &quot;days&quot;"/></numFmts>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs>
      <dxfs><dxf><numFmt numFmtId="164" formatCode="yyyy"/></dxf></dxfs></styleSheet>`,
  });
  expect(cellsOf(bytes)).toEqual([['Net, fine\nmesh', new Date('2027-01-02'), 3, 'Oar', '', true]]);
});

test('a small file that would unfold past a limit is refused with its number', () => {
  expect(() => read(HOSTILE_WORKBOOKS['a diagonal'](2300))).toThrow('limit of 5,000,000 cells');
  expect(() => read(HOSTILE_WORKBOOKS['one long text, often'](2300))).toThrow('limit of 100 MB');
});
