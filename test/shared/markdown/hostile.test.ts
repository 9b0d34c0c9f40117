import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdownOf } from '#main/exchange/export/to-markdown.ts';
import { buildTree } from '#shared/markdown/build-tree.ts';
import { parseProse } from '#shared/markdown/parse.ts';
import { inlinesOf, plainText } from '#shared/markdown/tree.ts';
import { HOSTILE_MARKDOWN } from '#test/support/hostile-markdown.ts';

const party = { isGm: false, answersTo: () => false, follow: () => null };
const gm = { ...party, isGm: true };
const read = (source) => parseProse(source, gm);
const written = (prose) => markdownOf(prose, { link: (_, wording) => `[[${wording}]]`, picture: () => null });
const SEEDED = { seed: 18, numRuns: 1500 };

const WORD = Symbol('word');
const BLOCK_MARKS = ['\n', '\n', '\n\n', '> ', '>', '- ', '1. ', '# ', '    ', '\t', '---', '===', '- [ ] '];
const INLINE_MARKS = [' ', '*', '**', '_', '~~', '`', '\\', '[', ']', '<', '&', '!', ':', '\0', '語', '<br>'];
/** These may rightly keep words out of sight: an address, a fence's language, a definition, a cell too many. */
const HIDING_MARKS = [
  '](',
  ')',
  '```',
  '[^1]',
  '[^1]: ',
  ']: ',
  '|',
  '|-|',
  '"',
  '%%',
  '{{',
  '[[',
  ']]',
  '\r',
];

/** Marks at random, among words that are all different. */
function sources(marks) {
  return fc
    .array(fc.oneof(fc.constant(WORD), fc.constantFrom(...marks), fc.constantFrom(...marks)), {
      maxLength: 60,
      size: 'max',
    })
    .map((parts) => parts.map((part, at) => (part === WORD ? `w${at}x` : part)).join(''));
}

/** The parser alone, with no secret or link taken out first. */
const bare = (source) =>
  buildTree(source, {
    pieces: (value) => (value ? [{ type: 'text', value }] : []),
    plain: String,
    local: (_, nodes) => nodes,
  });
const wordsIn = (text) => text.match(/w\d+x/g) ?? [];

test('no run of marks loses a word or changes their order, when read or when written out again', async () => {
  const kept = sources([...BLOCK_MARKS, ...INLINE_MARKS]).filter((source) => !/```|~~~|\]:|\[!/.test(source));
  await fc.assert(
    fc.property(kept, (source) => {
      expect(wordsIn(plainText(bare(source)))).toEqual(wordsIn(source));
      expect(wordsIn(plainText(bare(written(bare(source)))))).toEqual(wordsIn(source));
    }),
    SEEDED,
  );
});

test('any run of marks is read, shows no word twice, and leaves no placeholder', async () => {
  await fc.assert(
    fc.property(sources([...BLOCK_MARKS, ...INLINE_MARKS, ...HIDING_MARKS, '\uf8f00\uf8f1']), (source) => {
      for (const reader of [gm, party]) {
        const shown = plainText(parseProse(source, reader));
        expect(wordsIn(shown)).toEqual([...new Set(wordsIn(shown))]);
        expect(shown).not.toContain('\uf8f0');
      }
    }),
    SEEDED,
  );
});

test.each(Object.entries(HOSTILE_MARKDOWN))('%s: the tree grows no faster than the text', (_, make) => {
  const source = make(20_000);
  const prose = read(source);
  expect(JSON.stringify(prose).length).toBeLessThan(60 * source.length);
  expect(written(prose).length).toBeLessThan(60 * source.length);
});

test('a quotation with very many lines that lack their mark keeps every one', () => {
  const source = Array.from({ length: 100 }, (_, at) => `> w${at}x\nw${at + 100}x`).join('\n');
  const prose = read(source);
  expect(wordsIn(plainText(prose))).toEqual(wordsIn(source));
  expect(prose.length).toBeLessThan(10);
});

test('past a hundred thousand nested lists and quotations, the words are kept and the nesting is not', () => {
  const source = Array.from({ length: 5000 }, (_, at) => `${'> - '.repeat(12)}w${at}x`).join('\n\n');
  const prose = read(source);
  expect(wordsIn(plainText(prose))).toEqual(wordsIn(source));
  expect(prose.at(-1)).toMatchObject({ type: 'blockquote', children: [{ type: 'paragraph' }] });
});

test('a long paragraph is written out with all of its emphasis', () => {
  const prose = read('**Mara:** so _be_ it, *she **said** again*!\n'.repeat(200));
  expect(read(written(prose))).toEqual(prose);
});

test('a link that begins a line is written on that line', () => {
  const link = { type: 'wikiLink', value: 'Port', target: 'Port', to: { kind: 'note', id: 1 } };
  const children = [{ type: 'text', value: 'To' }, { type: 'break' }, link];
  expect(written([{ type: 'paragraph', children }])).toBe('To\\\n[[Port]]');
});

test('a price is no address, a picture’s words keep their spaces, and a byte order mark is no text', () => {
  expect(inlinesOf(read('rope@1.50')).map(({ type }) => type)).toEqual(['text']);
  expect(plainText(read('![old\nmill](https://example.org/a.png)'))).toBe('old mill');
  expect(read('\ufeff# Mill')).toMatchObject([{ type: 'heading' }]);
});
