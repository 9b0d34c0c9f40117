import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOn, outsideMargins, overlaps, pagesOf, textOf } from './pages.ts';

// Capitals and letters with no case, so that a heading in capitals prints the letters that it was given.
const word = fc.constantFrom(
  'A',
  'GEAR',
  'ŁÓDŹ',
  'ГОЛУБЕВ',
  '天盾',
  '한국',
  '🚁',
  '4D+1',
  '\n',
  '  ',
  '',
  'W'.repeat(90),
);
const short = fc.array(word, { maxLength: 4 }).map((words) => words.join(' '));
const long = fc
  .tuple(short, fc.integer({ min: 2, max: 120 }))
  .map(([text, times]) => `${text.slice(0, 30).toWellFormed()} `.repeat(times));
const text = fc.oneof({ arbitrary: short, weight: 4 }, { arbitrary: long, weight: 1 });
const span = fc.oneof(
  text,
  fc.record({ text, bold: fc.boolean(), size: fc.integer({ min: 6, max: 30 }) }),
  fc.constantFrom({ kind: 'redaction' }, { kind: 'tick' }, { kind: 'blank', width: 700 }),
);
const side = fc.integer({ min: 1, max: 5000 });
const of = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields });

const { blocks } = fc.letrec((tie) => ({
  blocks: fc.array(tie('block'), { maxLength: 4 }),
  leaf: fc.oneof(
    of('text', { text: fc.array(span, { maxLength: 4 }), align: fc.constantFrom('left', 'center', 'right') }),
    of('heading', { text, level: fc.constantFrom(1, 2, 3), aside: short, ruled: fc.boolean() }),
    of('lines', { count: fc.nat(60), spare: fc.boolean() }),
    of('picture', { image: fc.record({ width: side, height: side }) }),
    of('stamp', { text }),
    of('field', {
      name: fc.constant('field'),
      value: fc.constantFrom('', '天盾 A'),
      lines: fc.integer({ min: 1, max: 6 }),
    }),
    of('rule', {}),
    fc.oneof(fc.integer({ min: 1, max: 4 }), fc.constant(25)).chain((count) => {
      const row = fc.array(count > 4 ? short : text, { minLength: count, maxLength: count });
      return of('table', {
        columns: fc.constant(Array(count).fill({})),
        header: row,
        rows: fc.array(row, { maxLength: 5 }),
      });
    }),
  ),
  block: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: tie('leaf'), weight: 5 },
    of('list', { items: fc.array(fc.record({ blocks: tie('blocks') }), { maxLength: 3 }) }),
    of('row', { cells: fc.array(fc.record({ blocks: tie('blocks') }), { maxLength: 3 }) }),
    of('columns', { count: fc.integer({ min: 1, max: 3 }), blocks: tie('blocks') }),
    of('box', { blocks: tie('blocks'), border: fc.nat(2), together: fc.boolean() }),
  ),
}));
const cards = of('cards', {
  across: fc.integer({ min: 1, max: 3 }),
  down: fc.integer({ min: 1, max: 4 }),
  cards: fc.array(blocks, { maxLength: 4 }),
});

function givenText(node) {
  if (typeof node === 'string') return node;
  if (Array.isArray(node)) return node.map(givenText).join('');
  return ['text', 'aside', 'value', 'header', 'rows', 'items', 'cells', 'cards', 'blocks']
    .map((part) => givenText(node[part] ?? ''))
    .join('');
}

function letterCounts(letters) {
  const counts = new Map();
  for (const letter of letters.replace(/\s/g, '')) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

test('whatever the content, nothing is outside the margins, overlapping or lost, and no page is blank', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(blocks, blocks, fc.tuple(cards)),
      fc.constantFrom('a4', 'letter'),
      (content, paper) => {
        const pages = pagesOf(content, paper);
        expect(pages.flatMap(outsideMargins).map(({ kind, x, y }) => [kind, x, y])).toEqual([]);
        expect(pages.flatMap(overlaps)).toEqual([]);
        expect(pages.filter(({ marks }) => !marks.some((mark) => mark.width > 0))).toEqual([]);
        // Table headers repeat, so there may be more.
        const printed = letterCounts(pages.flatMap(linesOn).join(''));
        const lost = [...letterCounts(givenText(content))].filter(
          ([letter, count]) => !(printed.get(letter) >= count),
        );
        expect(lost).toEqual([]);
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});

const filler = (height) => ({ kind: 'lines', count: 1, pitch: height });
const anywhereOnThePage = fc.integer({ min: 1, max: 769 });

test('running text comes out whole and in order, through a box, a list and columns', async () => {
  await fc.assert(
    fc.property(
      anywhereOnThePage,
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 3 }),
      (above, length, count) => {
        const words = Array.from({ length }, (_, index) => `w${index % 97}`);
        const list = {
          kind: 'list',
          items: [{ marker: '', blocks: [{ kind: 'text', text: words.join(' ') }] }],
        };
        const pages = pagesOf([
          filler(above),
          { kind: 'box', border: 1, blocks: [{ kind: 'columns', count, blocks: [list] }] },
        ]);
        expect(pages.flatMap(linesOn).join(' ')).toBe(words.join(' '));
      },
    ),
    { seed: 7, numRuns: 30 },
  );
});

test('a heading is on the same page as the start of what follows it', async () => {
  const body = { kind: 'text', text: `Body ${'and more '.repeat(200)}` };
  const followers = fc.constantFrom(
    body,
    { kind: 'list', items: [{ blocks: [body] }] },
    { kind: 'table', columns: [{}], header: ['Header'], rows: [[body.text]] },
    { kind: 'box', border: 1, together: true, blocks: [body] },
    { kind: 'columns', count: 2, blocks: [body] },
  );
  await fc.assert(
    fc.property(fc.integer({ min: 640, max: 769 }), followers, (above, follower) => {
      const headings = [2, 3].map((level) => ({
        kind: 'heading',
        level,
        text: `HEADING ${level}`,
        ruled: level === 2,
      }));
      const page = pagesOf([filler(above), ...headings, follower]).find((each) =>
        linesOn(each).includes('HEADING 2'),
      );
      expect(linesOn(page).join()).toMatch(/HEADING 3.*Body/);
    }),
    { seed: 7 },
  );
});

test('every page of a table starts with its header, and the header is never alone', async () => {
  await fc.assert(
    fc.property(
      anywhereOnThePage,
      fc.array(fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 150 })), { minLength: 1, maxLength: 12 }),
      (above, heights) => {
        const rows = heights.map((lines) => ['row\n'.repeat(lines), '']);
        const pages = pagesOf([
          filler(above),
          { kind: 'table', columns: [{}, {}], header: ['Header', ''], rows },
        ]);
        for (const lines of pages.map(linesOn).filter(({ length }) => length > 0))
          expect(lines.slice(0, 2)).toEqual(['Header', 'row']);
        const printed = pages.flatMap(({ marks }) => marks).filter((mark) => textOf(mark) === 'row');
        expect(printed).toHaveLength(heights.reduce((sum, lines) => sum + lines));
      },
    ),
    { seed: 7, numRuns: 50 },
  );
});
